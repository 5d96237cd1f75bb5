import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign_manager.games.common.cells import BadCell
from campaign_manager.games.silent_death.mounts import format_mounts, parse_mounts
from campaign_manager.games.silent_death.pack import Mount


@pytest.mark.parametrize(
    "text",
    [
        "Laser (F); Laser (F); Beam (F/L/R)",
        "Laser(f), Laser (Front), Beam (F, L, R)",
        "2x Laser (F)\nBeam [FLR];",
        "Laser (F) x2; Beam (fore/port/starboard)",
        "Laser ×2 (F); Beam (F L R)",
    ],
)
def test_a_weapon_list_is_read_however_it_is_written(text):
    assert parse_mounts(text) == (Mount("Laser", ("F",)),) * 2 + (Mount("Beam", ("F", "L", "R")),)


def test_brackets_that_hold_no_arcs_belong_to_the_name():
    assert parse_mounts("Laser (heavy); Gun (FQL)") == (Mount("Laser (heavy)"), Mount("Gun", ("FQL",)))


@pytest.mark.parametrize(
    ("text", "cause"), [("Laser (F", "bracket"), ("(F)", "no weapon"), ("Laser (F) Beam (A)", "semicolon")]
)
def test_a_broken_list_is_refused(text, cause):
    with pytest.raises(BadCell, match=cause):
        parse_mounts(text)


weapons = st.sampled_from(["Laser", "Gun, heavy", "Laser (Mk)", "Луч 2", "R&D <b>", "20mm Cannon", "None"])
arcs = st.lists(st.sampled_from(["F", "L", "R", "A", "FQL"]), unique=True).map(tuple)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.builds(Mount, weapons, arcs), max_size=5).map(tuple))
def test_a_weapon_list_reads_back_as_written(mounts):
    assert parse_mounts(format_mounts(mounts)) == mounts
