"""A fleet as text to paste into a chat, and back again."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from campaign_manager.exchange.fleet_files import fleet_from, parse_fleet
from campaign_manager.games.common.cells import name_key, quoted, tidy
from campaign_manager.games.common.fleets import AnyFleet, Chat, ChatLine
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.errors import BadInput

_PLACE = "The pasted text"
_LONGEST = 200_000
_FENCE = "```"  # inside it, a chat shows names as they are
_TITLE = re.compile(r"([^:]+) fleet:(.*)", re.IGNORECASE)
_FACT = re.compile(r"([A-Za-z][A-Za-z' ]{0,40}):(.*)")
_SHIP = re.compile(r"(?:[-*•] )?(\d{1,4}) ?[x×] (.+)", re.IGNORECASE)


def fleet_as_text(fleet: AnyFleet, catalogue: Any) -> str:
    game = FLEET_GAMES[fleet.game]
    rules = game.load()
    fleet = rules.for_sending(fleet, catalogue)
    chat, verdict = rules.to_chat(fleet, catalogue), rules.check(fleet, catalogue, {})
    facts = {"Player": fleet.player, **chat.facts, "Pack": fleet.pack}
    lines = [f"{game.title} fleet: {tidy(fleet.name)}"]
    lines += [f"{title}: {tidy(fact)}" for title, fact in facts.items() if tidy(fact)]
    lines += [f"{line.count}x " + " | ".join(map(_escaped, (line.ship, *line.notes))) for line in chat.lines]
    lines.append(f"Total: {verdict.total} of {verdict.budget} points. {verdict.summary}.")
    # A space of no width keeps a name from closing the fence or calling everybody.
    return "\n".join((_FENCE, re.sub("([`@])", "\\1\u200b", "\n".join(lines)), _FENCE))


def fleet_from_text(text: str) -> AnyFleet:
    """Talk before and after the list is passed over. The contents of a fleet file will do too."""
    if len(text) > _LONGEST:
        raise BadInput(f"{_PLACE} is far too long to be a fleet.")
    if (bare := text.strip().strip("`").strip()).startswith("{"):
        return parse_fleet(bare.encode(errors="replace"), _PLACE)
    lines = [line.strip().lstrip("> ") for line in text.splitlines()]
    keys = {name_key(game.title): key for key, game in FLEET_GAMES.items()}
    for number, line in enumerate(lines, 1):
        if (title := _TITLE.fullmatch(tidy(line.removeprefix(_FENCE)))) and (
            key := keys.get(name_key(title[1]))
        ):
            chat = _chat(lines[number:], number + 1)
            fleet = replace(
                FLEET_GAMES[key].load().from_chat(chat),
                name=title[2].strip(),
                player=chat.facts.get("Player", ""),
                pack=chat.facts.get("Pack", ""),
            )
            return fleet_from(msgspec.to_builtins(fleet), _PLACE)  # held to the same bounds as a file
    example = next(iter(FLEET_GAMES.values())).title
    raise BadInput(f"{_PLACE} holds no fleet. One starts with a line such as “{example} fleet: Night Wing”.")


def _chat(lines: list[str], first: int) -> Chat:
    facts, ships = {}, []
    for number, whole in enumerate(lines, first):
        line = tidy(whole.partition(_FENCE)[0])
        if ship := _SHIP.fullmatch(line):
            name, *notes = _cells(ship[2])
            ships.append(ChatLine(int(ship[1]), name, tuple(filter(None, notes))))
        elif fact := _FACT.fullmatch(line):
            if fact[1].lower() == "total":
                break
            facts[fact[1].capitalize()] = fact[2].strip()
        elif line:
            raise BadInput(f"{_PLACE}, line {number}: {quoted(line)} should start with a count, as in “2x”.")
        if _FENCE in whole:
            break
    return Chat(facts, ships)


def _escaped(cell: str) -> str:
    return re.sub(r"([\\|])", r"\\\1", tidy(cell))


def _cells(text: str) -> list[str]:
    cells = [""]
    for piece in re.findall(r"\\[\\|]|.", text):
        if piece == "|":
            cells.append("")
        else:
            cells[-1] += piece[-1]
    return [cell.strip() for cell in cells]
