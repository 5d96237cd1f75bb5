"""What can be done in a club, from its menu, its buttons and the palette."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from campaign_manager.club import actions as do
from campaign_manager.club.annals import annals_of
from campaign_manager.club.state import Club
from campaign_manager.games.common.setup import Name
from ui.shell.plug import Command, Destination
from ui.shell.session import Session


def commands(session: Session[Club]) -> list[Command]:
    club, ask = session.state, session.ask
    nobody = "" if club.members() else "The club has nobody yet."
    no_season = "" if club.seasons else "The club has no season yet."
    return [
        Command("Add seasons…", partial(choose_seasons, session), group="seasons"),
        Command("Add a folder of seasons…", partial(choose_folder, session), group="seasons"),
        Command("Start a season or an event…", partial(start_season, session), group="seasons"),
        Command("Give an honour…", partial(ask, do.GiveAward("", "", "")), "", no_season, "honours"),
        Command("Print the yearbook…", partial(print_yearbook, session), group="honours"),
        Command("Add a person…", partial(ask, do.Join("")), group="people"),
        Command("Rename a person…", partial(ask, do.Rename("", "")), "", nobody, "people"),
        Command("Review likely doubles…", partial(review_doubles, session), "", nobody, "people"),
        Command("Join two people…", partial(ask, do.SamePerson("", "")), "", nobody, "people"),
        Command("It was someone else…", partial(ask, do.SomeoneElse("", "", "")), "", no_season, "people"),
        Command("Make a person anonymous…", partial(ask, do.MakeAnonymous("")), "", nobody, "people"),
        Command("Rename the club…", partial(ask, Name(club.name)), group="club"),
    ]


def destinations(session: Session[Club]) -> list[Destination]:
    annals = annals_of(session.state)
    return [
        *(Destination(annals.names[person], "Person", "people", person) for person in annals.people),
        *(Destination(annals.season_name(each), "Season", "seasons", each.id) for each in annals.seasons),
    ]


def choose_seasons(session: Session[Club]) -> None:
    from ui.shell.file_dialogs import campaigns_to_add

    if paths := campaigns_to_add(session.window, session.campaign.path.parent):
        add_seasons(session, paths)


def choose_folder(session: Session[Club]) -> None:
    from ui.shell.file_dialogs import folder_to_read

    if session.window and (folder := folder_to_read(session.window, "Choose a folder of campaigns")):
        add_seasons(session, [folder])


def add_seasons(session: Session[Club], paths: Sequence[Path]) -> None:
    from ui.club.adding import add_files

    add_files(session, paths)


def start_season(session: Session[Club]) -> None:
    session.new_campaign_wanted.emit(None)


def review_doubles(session: Session[Club]) -> None:
    from ui.club.doubles import DoublesDialog

    DoublesDialog(session).ask()


def print_yearbook(session: Session[Club]) -> None:
    """Asks which year, where there is a choice, and opens the preview."""
    from ui.widgets.dialog import Dialog
    from ui.widgets.fields import Picker

    annals = annals_of(session.state)
    years = sorted({str(annals.year_of(season)) for season in annals.seasons}, reverse=True)
    if len(years) < 2:
        session.print_document("yearbook")
        return
    dialog = Dialog(
        session.window,
        "Yearbook",
        "Preview",
        intro="A season belongs to the year of its last game.",
        width=400,
    )
    year = Picker("Year", [*((each, each) for each in years), ("all", "The club's whole history")], years[0])
    dialog.body.addWidget(year)
    if dialog.ask():
        session.print_document("yearbook", only=year.value() if year.value() in years else "")
