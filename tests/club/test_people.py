import zipfile

import pypdfium2
import pytest

from campaign_manager.club import actions as do
from campaign_manager.clubs.following import linked_to
from campaign_manager.documents import documents_of, write_document
from campaign_manager.exchange.digest import digest
from campaign_manager.exchange.exports import exports
from campaign_manager.exchange.web_page import web_page
from campaign_manager.games.common.members import SetDetails
from campaign_manager.games.silent_death import actions as league_do
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Refused
from tests.support.club import add, club_of, league, rows


def two_seasons(folder, first, second):
    spring = league(folder, "Spring", (first, "Bolt"), players=(first, "Bolt"), finish=True)
    autumn = league(folder, "Autumn", (second, "Bolt"), players=(second, "Bolt"))
    return club_of(folder, spring, autumn), spring, autumn


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        ("Chloé", "Chloe", True),
        ("Łukasz", "Lukasz", True),
        ("ガイ", "カイ", False),
        ("Dara Quill", "Dara Q.", True),
        ("Quill, Dara", "Dara Quill", True),
        ("Jon Smith", "John Smith", True),
        ("Alex", "Alexander", True),
        ("Dara Quill", "Dave Quill", False),
        ("Player 1", "Player 12", False),
        ("李雷", "李明", False),
    ],
)
def test_like_names_are_suggested_and_never_joined_silently(first, second, alike, tmp_path):
    club, _, _ = two_seasons(tmp_path, first, second)
    assert (len(rows(club, "careers")), len(rows(club, "doubles"))) == (3, alike)


def test_two_names_joined_are_one_career_with_both_sets_of_notes(tmp_path):
    club, _, _ = two_seasons(tmp_path, "Jon", "Jonny")
    club.record(SetDetails("Jon", "Has a key"), SetDetails("Jonny", "Owes subs", {"Email": "j@example.org"}))
    club.record(do.SamePerson("Jon", "Jonny"))
    add(club, league(tmp_path, "Winter", players=("jonny", "Bolt")))
    assert rows(club, "careers", "player", "seasons", "wins")[1] == ("Jon", 3, 2)
    assert ("Has a key\nOwes subs", {"Email": "j@example.org"}) in rows(
        club, "private-members", "notes", "details"
    )


def test_people_told_apart_are_not_suggested_again(tmp_path):
    club, _, _ = two_seasons(tmp_path, "Jon", "Jonny")
    club.record(do.DifferentPeople("Jon", "Jonny"))
    assert rows(club, "doubles") == []
    with pytest.raises(Refused, match="Both played in Spring"):
        club.record(do.SamePerson("Jon", "Bolt"))


def test_two_people_of_one_name_can_be_parted_and_stay_so(tmp_path):
    club, _, autumn = two_seasons(tmp_path, "Dave", "Dave")
    club.record(do.SomeoneElse("Dave", "Autumn", "Dave B"))
    autumn.give("Bolt", cp=500)
    add(club, autumn)
    assert rows(club, "careers", "player", "wins") == [("Bolt", 0), ("Dave", 1), ("Dave B", 1)]


def test_a_spelling_corrected_in_its_only_season_is_corrected_in_the_club(tmp_path):
    club, _, autumn = two_seasons(tmp_path, "Ash", "Cmoet")
    autumn.do(league_do.Rename("Cmoet", "Comet"))
    add(club, autumn)
    assert rows(club, "private-members", "player") == [("Ash",), ("Bolt",), ("Comet",)]


def published(club, folder):
    """The text of everything that a club hands out."""
    texts = [web_page(club.game, club.state, club.name, club.clock(), club.journal)]
    texts.append(repr(digest(club.game, club.state, club.name, club.journal)))
    texts += [repr(view.rows(club.state)) for view in club.views().values() if not view.private]
    for document in documents_of("club"):
        write_document(document, club.state, folder / "out.pdf", "a4")
        pages = pypdfium2.PdfDocument((folder / "out.pdf").read_bytes())
        texts += [page.get_textpage().get_text_range() for page in pages]
    exports(club.game, club.views(), club.state, club.journal)["all"].write(folder / "all.xlsx")
    with zipfile.ZipFile(folder / "all.xlsx") as book:
        return "\n".join([*texts, *(book.read(name).decode() for name in book.namelist())])


def test_nothing_published_names_an_anonymous_person_or_holds_a_private_detail(tmp_path):
    cup = league(tmp_path, "Zebedee's cup", ("Zebedee", "Bolt"), players=("Zebedee", "Bolt"), finish=True)
    autumn = league(tmp_path, "Autumn", ("Zebby", "Bolt"), players=("Zebby", "Bolt"))
    autumn.do(SetDetails("Bolt", "Sworn to secrecy", {"Email": "bolt@example.org"}))
    club = club_of(tmp_path, cup, autumn)
    assert rows(club, "private-members", "notes")[1] == ("Sworn to secrecy",)
    assert "Zebedee" in published(club, tmp_path)
    club.record(do.MakeAnonymous("Zebby"), do.SamePerson("Zebedee", "Zebby"))
    autumn.do(league_do.Rename("Zebby", "Zebulon"))
    add(club, autumn)
    text = published(club, tmp_path)
    assert ("Anonymous 1" in text, [word for word in ("Zeb", "Sworn", "bolt@") if word in text]) == (True, [])
    assert linked_to(autumn.campaign).forecast(autumn.player("Zebulon").id, autumn.player("Bolt").id) is None


def test_anonymity_outlives_the_season_that_first_named_a_person(tmp_path):
    club = club_of(tmp_path)
    first = add(club, league(tmp_path, "Spring")).step.placings[0].entry
    add(club, league(tmp_path, "Autumn"))
    club.record(do.MakeAnonymous("Ash"))
    club.correct(club.plan(Change("Dropped", "The wrong file", drop=(first.id,))))
    assert rows(club, "careers", "player", "seasons") == [("Anonymous 1", 1), ("Bolt", 1), ("Comet", 1)]


def test_an_anonymous_person_is_not_given_another_s_name(tmp_path):
    club = club_of(
        tmp_path, league(tmp_path, "Spring", ("Ash", "Bolt"), players=("Ash", "Bolt", "Anonymous 1"))
    )
    club.record(do.MakeAnonymous("Ash"))
    assert rows(club, "careers", "player") == [("Anonymous 1",), ("Anonymous 2",), ("Bolt",)]


def test_people_are_in_alphabetical_order_whatever_their_accents(tmp_path):
    club = club_of(tmp_path, league(tmp_path, "Spring", ("Zoë", "Émile"), players=("Zoë", "Łucja", "Émile")))
    assert rows(club, "careers", "player") == [("Émile",), ("Łucja",), ("Zoë",)]
