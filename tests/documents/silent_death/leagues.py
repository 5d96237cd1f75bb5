"""Leagues in each state that a document must print, played through the real rules."""

from campaign_manager.founding import create, create_demo, load_pack, opening
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.game import GAME
from tests.documents.reading import AWKWARD_NAMES

CROWD = (
    *AWKWARD_NAMES,
    *(f"Pilot {number} of the {'Very ' * (number % 9)}Long Patrol" for number in range(33)),
)


def league_of(folder, *actions, name="Night League"):
    first = opening(GAME, name, load_pack(GAME))
    return create(folder / "league.campaign", GAME, [*first, do.AddHouse("Vey"), *actions]).state


def joining(*players):
    return [do.Join(player, "Vey") for player in players]


def beats(winner, loser, code, own=212, theirs=40):
    return (
        do.Challenge(winner, loser, code),
        do.Accept(code),
        do.Result(code, winner, {winner: own, loser: theirs}),
    )


def empty(folder):
    return league_of(folder)


def not_started(folder):
    return league_of(folder, *joining("Ash", "Bolt", "Comet"))


def just_started(folder):
    return league_of(folder, *joining("Ash", "Bolt", "Comet"), do.Start())


def mid_season(folder):
    return create_demo(folder / "demo.campaign", GAME).state


def finished(folder):
    """Ash ends on 50 CP and 1–1, Bolt on 30 and 1–1, Comet on 30 and 1–0, Dart on 15 and 0–1."""
    return league_of(
        folder,
        *joining("Ash", "Bolt", "Comet", "Dart"),
        do.Start(2),
        *beats("Ash", "Bolt", "B1"),
        *beats("Comet", "Dart", "B2", 50, 40),
        do.Adjust("Ash", 5, "Best painted fleet"),
        do.CloseWeek(),
        *beats("Bolt", "Ash", "B3", 60, 40),
        do.Challenge("Comet", "Dart", "B4"),
        do.Decline("B4"),
        do.CloseWeek(),
    )


def crowded(folder):
    """Forty players with awkward names, in week 2. The longest name leads."""
    week_one = [beats(CROWD[n], CROWD[n + 20], f"B{n}", 300 if n == 6 else 10 * n, 0) for n in range(20)]
    week_two = [beats(CROWD[n + 20], CROWD[n + 10], f"C{n}", 25 * n, 0) for n in range(7)]
    return league_of(
        folder,
        do.AddHouse("Дом " * 20 + "Вей"),
        *joining(*CROWD),
        do.Rename(CROWD[6], house="Дом " * 20 + "Вей"),
        do.Start(),
        *(action for battle in week_one for action in battle),
        do.CloseWeek(),
        *(action for battle in week_two for action in battle),
        do.Withdraw(CROWD[-1]),
        name=f"R&D <b> 李雷 {CROWD[6]}",
    )


STATES = (empty, not_started, just_started, mid_season, finished, crowded)
