"""The forms of a club's actions."""

from typing import Any

from campaign_manager.club import actions as do
from campaign_manager.club.annals import annals_of
from campaign_manager.club.state import Club
from campaign_manager.club.views.seasons import seasons
from campaign_manager.games.common.setup import Name
from campaign_manager.games.common.words import unaccented
from ui.shell.action_form import ActionForm, Forms


def _add_person(
    form: ActionForm[Club, Any], field: str = "player", label: str = "Person", hint: str = ""
) -> None:
    people = sorted(form.state.members(), key=lambda each: unaccented(each.shown))
    form.add_picker(field, label, [(each.id, each.shown) for each in people], hint)


def _add_season(form: ActionForm[Club, Any]) -> None:
    """Seasons of one name are told apart by their game and dates."""
    rows = seasons(annals_of(form.state))
    names = [row.season for row in rows]
    labels = (f"{r.season} ({r.game}, {r.when})" if names.count(r.season) > 1 else r.season for r in rows)
    form.add_picker("season", "Season", zip((row.season_id for row in rows), labels, strict=True))


class NameForm(ActionForm[Club, Name]):
    words = ("Rename the club", "Rename")

    def lay_out(self) -> None:
        self.add_text("name", "Name")


class JoinForm(ActionForm[Club, do.Join]):
    words = ("Add a person", "Add")
    about = "Whoever enters a season is added without this."

    def lay_out(self) -> None:
        self.add_text("player", "Name")


class RenameForm(ActionForm[Club, do.Rename]):
    words = ("Rename a person", "Rename")

    def lay_out(self) -> None:
        _add_person(self)
        self.add_text("name", "New name")


class SamePersonForm(ActionForm[Club, do.SamePerson]):
    words = ("Join two people", "Join them")

    def lay_out(self) -> None:
        _add_person(self, hint="This name is the one shown.")
        _add_person(self, "other", "Is also")


class SomeoneElseForm(ActionForm[Club, do.SomeoneElse]):
    words = ("It was someone else", "Move the season")
    about = "For two people of one name, or two who were joined by mistake."

    def lay_out(self) -> None:
        _add_person(self)
        _add_season(self)
        self.add_text("name", "Was really", "A new name, or one that the club knows")


class AnonymousForm(ActionForm[Club, do.MakeAnonymous]):
    words = ("Make a person anonymous", "Make anonymous")

    def lay_out(self) -> None:
        _add_person(self)
        if not self.draft.anonymous:
            self.retitle("Show a person's name again", "Show the name")


class AwardForm(ActionForm[Club, do.GiveAward]):
    words = ("Give an honour", "Give it")

    def lay_out(self) -> None:
        _add_season(self)
        given = sorted({award.title for season in self.state.seasons.values() for award in season.awards})
        self.add_picker(
            "title", "Honour", [(each, each) for each in given], placeholder="Such as Best painted", free=True
        )
        _add_person(self)


class CloseForm(ActionForm[Club, do.CloseSeason]):
    words = ("Count a season as over", "Count as over")
    about = "Its titles go to those who hold them now. Its own file is not changed."

    def lay_out(self) -> None:
        _add_season(self)
        if not self.draft.closed:
            self.retitle("Count a season as running", "Count as running")
            self.intro.setText("Its titles leave the honours board.")


class RemoveForm(ActionForm[Club, do.RemoveSeason]):
    words = ("Take a season out of the club", "Take it out")

    def lay_out(self) -> None:
        _add_season(self)


FORMS: Forms = {
    Name: NameForm,
    do.Join: JoinForm,
    do.Rename: RenameForm,
    do.SamePerson: SamePersonForm,
    do.SomeoneElse: SomeoneElseForm,
    do.MakeAnonymous: AnonymousForm,
    do.GiveAward: AwardForm,
    do.CloseSeason: CloseForm,
    do.RemoveSeason: RemoveForm,
}
