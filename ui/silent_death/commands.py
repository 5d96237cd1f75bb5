"""All that can be done in a league, for its menu, the palette and the screens' buttons."""

from collections.abc import Callable
from datetime import date
from functools import partial

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.opening import next_season
from campaign_manager.games.silent_death.rules import why_not_now
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from ui.shell.plug import Command, Destination, Prefill, in_submenu
from ui.shell.session import Session
from ui.tables.commands import import_results

CHALLENGE, ARRANGE = do.Challenge("", ""), do.Arrange(("", ""))
RESULT, JOIN = do.Result("", None, {}), do.Join("", "")
DATES = do.DateWeek(date.min)
TONIGHT = "tonight"  # the other side of Game night
PROJECTOR = "projector"  # opens from Standings
TITLE_RACE = "title-race"  # the other side of Standings


def close_week(session: Session[League], *, skip: bool = False) -> None:
    from ui.silent_death.forms.closing import ClosingForm

    ClosingForm(session, skip=skip).ask()


def before_the_battle(session: Session[League], battle: str = "") -> None:
    from ui.silent_death.forms.before import BeforeTheBattle

    BeforeTheBattle(session, battle).ask()


def after_the_battle(session: Session[League], battle: str = "") -> None:
    from ui.silent_death.forms.after import AfterTheBattle

    AfterTheBattle(session, battle).ask()


def print_sheet(session: Session[League], battle: str) -> None:
    session.print_document("battle-sheets", only=battle)


def choose_starting_resources(session: Session[League], player: str = "") -> None:
    from ui.silent_death.forms.starting import StartingResources

    StartingResources(session, player).ask()


BATTLE_DIALOGS: dict[str, Callable[[Session[League], str], None]] = {
    "before": before_the_battle,
    "after": after_the_battle,
    "sheet": print_sheet,
    "starting": choose_starting_resources,
}


def show_odds(session: Session[League], player: str = "") -> None:
    from ui.silent_death.odds import OddsDialog

    OddsDialog(session.window, session.state, player).ask()


def insert_battle(session: Session[League]) -> None:
    from ui.silent_death.corrections import forgotten_battle

    if change := forgotten_battle(session, None):
        session.correct(change)


def start_next_season(session: Session[League]) -> None:
    from campaign_manager.games.silent_death.last_fleets import last_fleets

    league = session.state
    stem, _, last = league.name.rpartition(" ")
    name = f"{stem} {int(last) + 1}" if stem and last.isdecimal() else f"{league.name}, season 2"
    players = [(player.name, player.house) for player in league.active_players()]
    fleets = last_fleets(league, session.campaign.journal)
    session.new_campaign(Prefill(name, partial(next_season, league), (players, fleets)))


def commands(session: Session[League]) -> list[Command]:
    league = session.state
    accepted = [battle for battle in league.unplayed.values() if battle.status == "accepted"]
    no_battle = "" if accepted else "No accepted battle is waiting."
    no_answer = "" if len(league.unplayed) > len(accepted) else "No challenge is waiting for an answer."
    no_ally = "" if any(len(battle.players) > 2 for battle in accepted) else "No battle has an ally in it."
    no_result = "" if any(b.outcome for b in league.battles.values()) else "No battle has been fought yet."
    no_player = "" if league.players else "The league has no players yet."
    picking = any(player.starting_picks > 0 for player in league.active_players())
    no_picks = why_not_now(league, do.Choose) or ("" if picking else "Nobody has one left to choose.")

    def form(group: str, title: str, draft: Action, lacking: str = "", shortcut: str = "") -> Command:
        why_not = why_not_now(league, type(draft)) or lacking
        return Command(title, partial(session.ask, draft), shortcut, why_not, group)

    closed = why_not_now(league, do.CloseWeek)
    unstarted = "" if league.week else "The league has not started yet."
    about_players = [
        form("players", "Add a player…", JOIN),
        Command(
            "Choose starting resources…", partial(choose_starting_resources, session), "", no_picks, "players"
        ),
        form("players", "Hand in a fleet…", do.HandIn(""), no_player),
        form("players", "Upgrade two resources…", do.Upgrade("", "minor", ("", ""))),
        form("players", "Trade a duplicate resource…", do.Trade("", "")),
        Command("The odds of a draw…", partial(show_odds, session), "", "", "players"),
        form("players", "Buy a challenge…", do.BuyChallenge("")),
        form("players", "Adjust CP or challenges…", do.Adjust("", 0, ""), no_player),
        form("players", "Rename a player…", do.Rename(""), no_player),
        form("players", "A player drops out…", do.Withdraw(""), no_player),
    ]
    return [
        form("battles", "Challenge…", CHALLENGE, shortcut="Ctrl+L"),
        form("battles", "Answer a challenge…", do.Accept(""), no_answer),
        form("battles", "Arrange a paid battle…", ARRANGE, shortcut="Ctrl+Shift+L"),
        form("battles", "Add an ally…", do.Ally("", "", ""), no_battle),
        form("battles", "An ally pulls out…", do.Leave("", ""), no_ally),
        Command("Before the battle…", partial(before_the_battle, session), "", no_battle, "battles"),
        form("battles", "Enter a result or a no-show…", RESULT, no_battle, "Ctrl+R"),
        Command(
            "Import results from a form…",
            partial(import_results, session),
            "Ctrl+Shift+R",
            unstarted,
            "battles",
        ),
        form(
            "battles",
            "Claim a reward…",
            do.Claim("", "", "minor"),
            "" if league.unclaimed else "No reward waits.",
        ),
        Command("After the battle…", partial(after_the_battle, session), "", no_result, "battles"),
        form("battles", "Write a battle report…", do.Report("", ""), no_result),
        form("battles", "Book a battle…", do.Book(""), "" if league.unplayed else "Nothing is unplayed."),
        form("battles", "Postpone a battle…", do.Postpone(""), no_battle),
        form("battles", "Cancel a battle…", do.Cancel(""), "" if league.unplayed else "Nothing is unplayed."),
        Command("Insert a forgotten battle…", partial(insert_battle, session), "", unstarted, "battles"),
        *in_submenu("Players, fleets and resources", about_players),
        form(
            "season", "Start the league…", do.Start(), "" if unstarted else "The league has started already."
        ),
        Command("Close the week…", partial(close_week, session), "", closed, "season"),
        Command("Skip the week…", partial(close_week, session, skip=True), "", closed, "season"),
        form("season", "Set the weeks' dates…", DATES),
        form("season", "Change the season's length…", do.SetLength(league.weeks)),
        Command("Start next season…", partial(start_next_season, session), "", no_player, "season"),
    ]


def destinations(session: Session[League]) -> list[Destination]:
    league = session.state
    players = [Destination(player.name, "Player", "players", player.id) for player in league.players.values()]
    players.append(Destination("Title race", "Screen", "standings", TITLE_RACE))
    players.append(Destination("Projector", "Screen", "standings", PROJECTOR))
    players.append(Destination("Who is coming tonight", "Screen", "game-night", TONIGHT))
    return players + [
        Destination(
            f"{b.code}  {league.billing(b)}",
            "Battle",
            "game-night" if b.id in league.unplayed else "battles",
            b.id,
        )
        for b in reversed(league.battles.values())
    ]
