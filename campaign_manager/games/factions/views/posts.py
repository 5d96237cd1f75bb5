"""Declarations, BattleLogs and results as posts for a forum or a chat, with the arithmetic shown."""

import re
from typing import Literal

from campaign_manager.games.common.words import number
from campaign_manager.games.factions.clock import utc_time
from campaign_manager.games.factions.rules.battles import arithmetic
from campaign_manager.games.factions.rules.engagements import answers, waits_for
from campaign_manager.games.factions.state import Battle, Contribution, Galaxy, Log
from campaign_manager.games.factions.views.desk import story
from campaign_manager.journal.records import Record

Markup = Literal["markdown", "bbcode"]

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~#&]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=^\d\d\d)[.)]")
_UNSEEN = "\N{ZERO WIDTH SPACE}"


class Post(Record):
    kind: str  # "Declaration", "Result" ...
    title: str
    lines: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    closing: str = ""


def line_of(part: Contribution) -> str:
    return f"{part.name} ({part.working}): {number(part.points)}{f' + {part.dice}d4' if part.dice else ''}"


def _log(galaxy: Galaxy, battle: Battle, side: int, log: Log) -> Post:
    who, role = battle.sides[side], ("Attacker", "Defender")[side]
    title = f"{battle.code} BattleLog: {who.name} ({galaxy.name_of(who.faction)})"
    return Post(f"{role}'s BattleLog", title, (), tuple(map(line_of, log.lines)), f"Total: {arithmetic(log)}")


def posts(galaxy: Galaxy, battle: Battle) -> list[Post]:
    """All that there is to post so far, in order."""
    attacker, defender = (f"{side.name} ({galaxy.name_of(side.faction)})" for side in battle.sides)
    where = galaxy.place_name(battle.grid, battle.system)
    lines = [f"{attacker} attacks {defender} {'at' if battle.system else 'in'} {where}."]
    if battle.message:
        lines.append(f"“{battle.message}”")
    lines.append(f"Declared {utc_time(battle.declared)}. No ships or cargo can change until it is over.")
    answer = ""
    if battle.sides[1].fleet:
        answer = f"{answers(galaxy, battle).capitalize()} by {utc_time(battle.deadline)}"
    if battle.stage != "over" and (earlier := waits_for(galaxy, battle)):
        answer = f"It waits for {earlier.code}, which was declared first"
    found = [Post("Declaration", f"{battle.code}: Declaration of attack", tuple(lines), (), answer)]
    found += [_log(galaxy, battle, side, log) for side, log in enumerate(battle.logs)]
    if battle.ending:
        totals = tuple(
            f"{side.name}: {arithmetic(log)}" for side, log in zip(battle.sides, battle.logs, strict=False)
        )
        closing = f"{galaxy.name_of(battle.winner.faction)} wins" if battle.winner else ""
        title = f"{battle.code} Result: {battle.billing}"
        found.append(Post("Result", title, story(galaxy, battle, utc_time), totals, closing))
    return found


def _as_text(words: str, markup: Markup) -> str:
    """Keeps a bracket from opening a BBCode tag, with an unseen space: no escape works on all forums."""
    words = " ".join(words.split()).replace("@", f"@{_UNSEEN}")
    return _MARKDOWN.sub(r"\\\g<0>", words) if markup == "markdown" else words.replace("[", f"[{_UNSEEN}")


def written(post: Post, markup: Markup) -> str:
    def bold(words: str) -> str:
        return words and ("**{}**" if markup == "markdown" else "[b]{}[/b]").format(_as_text(words, markup))

    items = [f"{'- ' if markup == 'markdown' else '[*]'}{_as_text(item, markup)}" for item in post.items]
    if items and markup == "bbcode":
        items = ["[list]", *items, "[/list]"]
    parts = (
        bold(post.title),
        "\n".join(items),
        *(_as_text(line, markup) for line in post.lines),
        bold(post.closing),
    )
    return "\n\n".join(filter(None, parts)) + "\n"
