"""The columns of a table of results. A form's questions are worded freely, so they go by their words."""

import re
from collections.abc import Sequence
from functools import lru_cache

from campaign_manager.exchange.results.dates import check_date
from campaign_manager.games.common.cells import BadCell, parse_whole, plain, quoted
from campaign_manager.games.common.reporting import ResultRow
from campaign_manager.games.common.tables import Column, Table

RESULTS = "results"


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


_UNNEEDED = _any_of(
    "e ?mail|user ?name|discord|house|faction|army|fleet list|commander|scenario|mission|table|id|kills?|"
    "killed|starting|start|opening|initial|budget|limit|bonus|margin|difference|ftpv margin|cp|witness"
)
_SCORE = _any_of("f?tpv|scores?|scored|points?|pts|credits?|vps?|goals")
_THEIRS = _any_of("opponents?|opp|oppo|their|enemy|enemys|against|vs?|versus|away|defenders?|losers?|losing")
_SECOND = re.compile(r"\b(?:p2|2|two|second|b)$|\b(?:p2|(?:player|side|team) (?:2|two|b))\b|^second\b")
_OURS = _any_of("your?|my|own|home|challengers?|attackers?|winners?|winning|p1|1|one|first|a")
_PERSON = _any_of("names?|players?|participant|you|home|challenger|attacker|p1|side|team|reported by")
_WHOM = re.compile(r"\bwhom? (?:did|do|were|was) you\b|\b(?:challenged|played against)\b")
_WINNER = _any_of("winner|winning|victor|won|win|result|outcome")
_REPORT = _any_of("report|story|narrative|happened|write ?up")
_GAME = re.compile(r"(?:(?:which|what) )?(?:battle|game|match|fixture|sheet)(?: (?:code|id|no|number))?|code")
_DATE = _any_of("date|when|played on|day")
_SENT = _any_of("time ?stamp|submitted|completion time|submission|zeitstempel|horodateur|marca temporal")


def _words(heading: str) -> str:
    text = re.sub(r"['’]s\b", "", plain(heading[:200]))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", text)).replace("p 1", "p1").replace("p 2", "p2")


def _meaning(heading: str) -> str:
    """A field, "sent" for a form's timestamp, "figure" for a score that does not say whose it is, or ""."""
    # What a form adds in brackets is advice, unless it is all that says whose score this is.
    words, whole = _words(re.split(r"[(\[]", heading, maxsplit=1)[0]), _words(heading)
    if _GAME.fullmatch(words):
        return "game"
    if _SENT.search(words):
        return "sent"
    if _UNNEEDED.search(words):
        return ""
    if _SCORE.search(words):
        told = words if _THEIRS.search(words) or _SECOND.search(words) or _OURS.search(words) else whole
        theirs = _THEIRS.search(told) or _SECOND.search(told)
        return "opponent_score" if theirs else "score" if _OURS.search(told) else "figure"
    for field, pattern in (("report", _REPORT), ("date", _DATE), ("winner", _WINNER)):
        if pattern.search(words):
            return field
    if re.search(r"\b(?:round|week|rd)\b", words):
        return "round"
    if _THEIRS.search(words) or _WHOM.search(words) or (_SECOND.search(words) and _PERSON.search(words)):
        return "opponent"
    if words == "p2":
        return "opponent"
    return "player" if _PERSON.search(words) and (len(words.split()) < 4 or "name" in words) else ""


def classify(headings: Sequence[str]) -> list[str]:
    """Each heading's field. Of two that are alike, as "Player" twice, the second is the opponent's."""
    meanings = [_meaning(heading) for heading in headings]
    if "opponent" in meanings:  # a bare "v" between the two names heads no column
        named = [at for at, each in enumerate(meanings) if each == "opponent" or each == "player"]
        for at in named if len(named) > 2 else ():
            meanings[at] = "" if _words(headings[at]) in ("v", "vs", "versus") else meanings[at]
    if meanings.count("player") > 1 and "opponent" in meanings:  # a form may add a Name of its own
        asked = [
            at for at, each in enumerate(meanings) if each == "player" and _words(headings[at]) != "name"
        ]
        meanings = [
            "" if each == "player" and asked and at != asked[0] else each for at, each in enumerate(meanings)
        ]
    if "player" not in meanings and "winner" in meanings:  # "Winner" and "Loser"
        meanings[meanings.index("winner")] = "player"
    fields: list[str] = []
    alike = len({_words(h) for h, each in zip(headings, meanings, strict=True) if each == "player"}) == 1
    for meaning in meanings:
        places = {
            "player": ("player", "opponent") if alike else ("player",),
            "figure": ("score", "opponent_score"),
            "sent": ("date",),
        }.get(meaning, (meaning,))
        free = (f for f in places if f not in fields and (f == meaning or f not in meanings))
        fields.append(next(free, ""))
    return fields


def names_the_winner(heading: str) -> bool:
    return _meaning(heading) == "winner"


def _parse_score(text: str) -> tuple[int, ...]:
    if both := re.fullmatch(r"(-?\d+) ?(?:-|:|/|to|vs?\.?) ?(-?\d+)", plain(text)):
        return parse_whole(both[1]), parse_whole(both[2])
    return (parse_whole(text),)


def _parse_round(text: str) -> int:
    if not (found := re.fullmatch(r"[a-z .#]*(\d{1,4})(?:[.,]0+)?", plain(text))):
        raise BadCell(f"{quoted(text)} is not a round such as 3.")
    return int(found[1])


def _or_nothing(value: object) -> str:
    return "" if value is None else str(value)


@lru_cache(maxsize=8)
def results_table(word: str, score: str) -> Table:
    """For a game that calls a meeting `word`, and what its players end with `score`."""
    score = score or "Score"
    columns = (
        Column("player", "Player", ("Your name", "Player 1", "Name"), required=True),
        Column("opponent", "Opponent", ("Player 2", "Loser"), required=True),
        Column("score", score, (f"Your {score}",), _parse_score, lambda both: "-".join(map(str, both))),
        Column("opponent_score", f"Opponent's {score}", (), parse_whole, _or_nothing),
        Column("winner", "Winner"),
        Column("game", word.capitalize()),
        Column("round", "Round", (), _parse_round, _or_nothing),
        Column("date", "Date", ("Timestamp",), check_date),
        Column("report", "Report"),
    )
    return Table(RESULTS, "Results", ResultRow, columns, other_names=("responses",), classify=classify)
