"""What the Galaxy menu and the command palette offer."""

from collections.abc import Iterator
from functools import partial

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import choices
from campaign_manager.journal.records import Action
from ui.shell.plug import Command, Destination
from ui.shell.session import Session

EDIT = "edit"  # as the map screen's subject, where otherwise a world's id goes
_MOST_TOLD = 8


def take_all(session: Session[Galaxy], actions: Iterator[Action], label: str) -> bool:
    return session.play(lambda: [session.campaign.take(action) for action in actions], label)


def why_not_play_on(galaxy: Galaxy) -> str:
    if galaxy.phase in ("setup", "over"):
        return "The game is not being played."
    return "" if computer.next_step(galaxy, lambda sides: 1) else "A player has something to decide first."


def play_on(session: Session[Galaxy]) -> bool:
    """Play up to the next choice, then tell what was done and who must choose."""
    label = f"Turn {session.state.turn} plays on"
    played = take_all(session, computer.play_on(session, session.campaign.die), label)
    if played and session.last_outcome:
        entries = [placing.entry for placing in session.last_outcome.step.placings]
        notable = [entry for entry in entries if not isinstance(entry.action, do.Ready)]
        told = [f"{entry.summary}." for entry in notable or entries]
        if (more := len(told) - _MOST_TOLD) > 1:
            told = [*told[:_MOST_TOLD], f"{more} more steps are under Latest and in the History."]
        session.notify(" ".join([*told, choices.waiting_for(session.state)]).strip())
    return played


def commands(session: Session[Galaxy]) -> list[Command]:
    galaxy = session.state

    def save(suffix: str) -> None:
        from ui.bellum_astralis.pictures import save_map

        save_map(session, suffix)

    over = "The game is over." if galaxy.phase == "over" else ""
    idle = "No turn is being played." if galaxy.phase in ("setup", "over") else ""
    unmapped = "" if galaxy.worlds else "There is no map yet."
    return [
        Command(
            "Play on to the next decision", lambda: play_on(session), "Ctrl+Return", why_not_play_on(galaxy)
        ),
        Command("Add an empire…", partial(session.ask, do.Join("")), why_not=over, group="table"),
        Command(
            "Set this turn's deadline…", partial(session.ask, do.SetDeadline(24)), why_not=idle, group="table"
        ),
        Command("Edit the map", lambda: session.go_to("map", EDIT), "Ctrl+Shift+E", group="table"),
        Command("Save the map as PNG…", lambda: save(".png"), why_not=unmapped, group="picture"),
        Command("Save the map as SVG…", lambda: save(".svg"), why_not=unmapped, group="picture"),
    ]


def destinations(session: Session[Galaxy]) -> list[Destination]:
    galaxy = session.state
    return [
        *(Destination(empire.name, "Empire", "empires", empire.id) for empire in galaxy.empires.values()),
        *(Destination(world.name, "World", "map", world.id) for world in galaxy.worlds.values()),
        *(Destination(fleet.name, "Fleet", "map", fleet.at) for fleet in galaxy.fleets.values()),
    ]
