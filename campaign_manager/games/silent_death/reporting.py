"""The league's battles, as a table of results settles them."""

from campaign_manager.games.common.reporting import Meeting, Opening, Reporting, Result, ResultRow
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.state import NAMES, Battle, League
from campaign_manager.journal.records import Action


def _result_of(battle: Battle) -> Result | None:
    if (outcome := battle.outcome) is None or outcome.ending != "fought":
        return None
    return Result(None if outcome.winners is None else battle.sides[outcome.winners][0], outcome.tpv)


def _meetings(league: League) -> list[Meeting]:
    return [
        Meeting(each.id, each.code, tuple(each.players), each.status == "accepted", _result_of(each))
        for each in league.battles.values()
        if each.status in ("accepted", "played", "void")
    ]


def _settle(code: str, result: Result, row: ResultRow) -> Action:
    return do.Result(code, result.winner, dict(result.scores), report=row.report)


def _result_in(action: Action) -> tuple[str, Result] | None:
    return (action.battle, Result(action.winner, action.tpv)) if isinstance(action, do.Result) else None


def _openings(league: League, one: str, other: str) -> list[Opening]:
    """Accepting a challenge that waits between the two, a new challenge either way, or a paid battle."""
    code = lookup.next_code(league)
    unanswered = [
        Opening(
            f"accept {each.id}",
            f"{league.name_of(each.defender)} accepted {each.code}",
            each.code,
            (do.Accept(each.code),),
            accepts=True,
        )
        for each in league.unplayed.values()
        if each.status == "issued" and set(each.players) == {one, other}
    ]
    challenges = [
        Opening(
            f"challenge {by}",
            f"{league.name_of(by)} challenged",
            code,
            (do.Challenge(by, to, code), do.Accept(code)),
        )
        for by, to in ((one, other), (other, one))
    ]
    return [
        *unanswered,
        *challenges,
        Opening("paid", "A paid battle", code, (do.Arrange((one, other), code),)),
    ]


REPORTING = Reporting[League]("battle", "TPV", NAMES, _meetings, _settle, _result_in, _openings)
