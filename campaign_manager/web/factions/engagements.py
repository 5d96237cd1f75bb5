"""An engagement as a card, with the step that it wants from the leader who reads it."""

from campaign_manager.games.common.words import counted
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.odds import in_words, odds_between
from campaign_manager.games.factions.rules.battles import arithmetic, losses
from campaign_manager.games.factions.rules.engagements import cheapest_first, must_retreat, waits_for
from campaign_manager.games.factions.rules.retreats import cargo_choices, carried_choices
from campaign_manager.games.factions.state import Battle, Galaxy
from campaign_manager.games.factions.strength import both_logs, speed
from campaign_manager.games.factions.views.desk import running_deadline, status
from campaign_manager.games.factions.views.posts import line_of
from campaign_manager.web.factions.fields import deadline, item_options, place_fields
from campaign_manager.web.parts import Button, Card, Field, Form
from campaign_manager.web.plug import Visit

_Step = tuple[list[str], list[Button], list[Form]]


def is_due(galaxy: Galaxy, battle: Battle, faction: str) -> bool:
    return battle.stage != "over" and battle.due.faction == faction and not waits_for(galaxy, battle)


def engagement_card(visit: Visit[Galaxy], battle: Battle) -> Card:
    galaxy, ends = visit.state, running_deadline(visit.state, battle)
    lines = [status(galaxy, battle) + (f" by {deadline(ends, visit.campaign.clock())}." if ends else ".")]
    if battle.message and battle.stage == "declared":
        lines.append(f"“{battle.message}”")
    lines += [
        f"{side.name}: {arithmetic(log)}." for side, log in zip(battle.sides, battle.logs, strict=False)
    ]
    if battle.stage in ("declared", "logs") and not must_retreat(galaxy, battle):
        logs = both_logs(galaxy, battle)
        versus = " against ".join(str(log.total) if log.rolled else log.formula for log in logs)
        lines.append(f"{versus}. {in_words(odds_between(*logs), galaxy.settings)}")
    step: _Step = [], [], []
    if is_due(galaxy, battle, visit.player):
        step = _STEPS[battle.stage](visit, battle)
    # The key changes with each step, so that nothing typed for one is kept for the next.
    key = f"{battle.id} {battle.stage} {len(battle.logs)}"
    return Card(key, battle.billing, lines + step[0], step[1], step[2], tag=battle.code)


def _answer(visit: Visit[Galaxy], battle: Battle) -> _Step:
    galaxy = visit.state
    fleet = galaxy.fleets[battle.due.fleet]
    fields = place_fields(galaxy, fleet, "Jump to", range(1, speed(galaxy, fleet) + 1))
    for n, (ship, held) in enumerate(cargo_choices(galaxy, fleet).items()):
        fields.append(Field("list", ("cargo", n), f"{ship.name} drops", item_options(galaxy, held), held[0]))
    for n, (ship, held) in enumerate(carried_choices(galaxy, fleet).items()):
        lights = [(light, f"{galaxy.name_of(light)}: {galaxy.builds[light].score} RP") for light in held]
        fields.append(Field("list", ("ships", n), f"{ship.name} pays for", lights, held[0]))
    if must_retreat(galaxy, battle):
        return [], [], [Form("Retreat", fields, do.Retreat(battle.id, ""))]
    retreat = Form("Jump away", fields, do.Retreat(battle.id, ""), fold="Retreat")
    return [], [visit.button("Stand and fight", do.Stand(battle.id), primary=True)], [retreat]


def _log(visit: Visit[Galaxy], battle: Battle) -> _Step:
    log = both_logs(visit.state, battle)[len(battle.logs)]
    words = f"Roll {log.dice}d4 and post the BattleLog" if log.dice else "Post the BattleLog"
    post = do.PostLog(battle.id, side="defender" if battle.logs else "attacker")
    return list(map(line_of, log.lines)), [visit.button(words, post, primary=True)], []


def _losses(visit: Visit[Galaxy], battle: Battle) -> _Step:
    galaxy = visit.state
    fleet = galaxy.fleets[battle.due.fleet]
    cargo, count = [item.id for item in cheapest_first(galaxy, fleet)], losses(galaxy, fleet)[1]
    picks = Field(
        "ticks", ("cargo",), f"Pick {counted(count, 'item')}", item_options(galaxy, cargo), cargo[:count]
    )
    return [], [], [Form("Drop the losses", [picks] if count else [], do.DropLosses(battle.id))]


def _aftermath(visit: Visit[Galaxy], battle: Battle) -> _Step:
    galaxy = visit.state
    fleet = galaxy.fleets[battle.due.fleet]
    fields = place_fields(galaxy, fleet, "Leave for", range(speed(galaxy, fleet) + 1))
    stay = visit.button("Stay", do.Aftermath(battle.id))
    nowhere = do.Aftermath(battle.id, "?")  # so that a place left empty is refused, and never means to stay
    return [], [stay], [Form("Jump away", fields, nowhere, fold="Leave")]


_STEPS = {"declared": _answer, "logs": _log, "losses": _losses, "aftermath": _aftermath}
