"""A fleet to hand in, and the test pack's resources with the columns that the app reckons from."""

from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do

_PAYS = {
    ("minor", "Bloodthirsty"): {"cp_per_kill": 2},
    ("major", "Bloodthirsty"): {"cp_per_kill": 4},
    ("minor", "Spare Parts"): {"budget": 15},
    ("minor", "Informant"): {"cp_per_win": 5},
    ("minor", "Press Gang"): {"weekly_cp": "2d6"},
    ("minor", "Rock Charts"): {"pieces": "1d4"},
    ("minor", "Feud"): {"weekly_cp": "1d4", "budget": 5},
}


def paying(league):
    """The action that fills those columns in."""
    rows = (replace(row, **_PAYS.get((row.tier, row.name), {})) for row in league.pack.resources)
    return do.ChangePack(resources=tuple(rows))


def fleet(name="Night Wing", **ships):
    """As a .fleet file has it. Each pilot has skills of 5, so a Wasp is 22, a Kestrel 40 and a Shrike 50."""
    lines = [{"ship": ship, "count": count, "piloting": 5, "gunnery": 5} for ship, count in ships.items()]
    return {"game": "silent-death", "name": name, "ships": lines}


def fight_with_a_won_resource(club):
    """Ash wins an Informant in B1, and plays it for 5 CP in a win over Comet. Returns that battle's code."""
    club.do(paying(club.league))
    club.do(do.Claim(club.fight("Ash", "Bolt"), "Ash", "minor"), do.RollDraw("Ash", 50))
    code = club.arrange("Ash", "Comet")
    club.do(do.Declare(code, "Ash", "Informant"))
    club.do(do.Result(code, "Ash", {"Ash": 100, "Comet": 0}, used={"Ash": ("Informant",)}))
    club.do(do.Used(code, "Ash", "Informant"))
    return code
