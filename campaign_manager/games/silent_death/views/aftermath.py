"""What one battle came to for each of its players, with all that has been settled since."""

from collections.abc import Iterable

from campaign_manager.games.common.words import counted, signed
from campaign_manager.games.silent_death.effects import DrawOpened, Gained, TemporarySettled
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.games.silent_death.views.ledger import statement
from campaign_manager.journal.records import Entry, Record


class Takings(Record):
    player: str
    net: int
    balance: int
    lines: tuple[str, ...]
    player_id: str


def aftermath(league: League, battle: Battle, timeline: Iterable[Entry]) -> list[Takings]:
    draws, news = set(), {player: list[str]() for player in battle.players}
    for entry in timeline:
        for effect in entry.effects:
            if isinstance(effect, DrawOpened) and effect.battle == battle.id:
                draws.add(f"{effect.draw}.resource")
            elif isinstance(effect, Gained) and effect.holding in draws and effect.player in news:
                news[effect.player].append(f"Gained {effect.resource.name} ({effect.resource.tier})")
            elif isinstance(effect, TemporarySettled) and effect.battle == battle.id:
                kept = getattr(entry.action, "keep", False)
                news[effect.player] += [] if kept else [f"Used up {effect.resource}"]
    rows = []
    for player in league.players_of(battle.players):
        lines, net = [], 0
        for line, words in zip(player.ledger, statement(league, player), strict=True):
            if line.battle == battle.id:
                net += line.cp
                if line.cp:
                    lines.append(f"{signed(line.cp)} CP: {words.working or words.reason}")
                elif line.rule == "least":
                    lines.append(f"+{counted(line.challenges, 'challenge')}, for gaining least")
        rows.append(Takings(player.name, net, player.cp, (*lines, *news[player.id]), player.id))
    return rows
