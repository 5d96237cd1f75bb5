"""One battle: setting it up, reporting its result, and telling of it afterwards."""

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup, nights
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.fleets import FATES
from campaign_manager.games.silent_death.rules.terrain import choosable_terrain
from campaign_manager.games.silent_death.secrecy import visible_list
from campaign_manager.games.silent_death.state import Battle, League, Player
from campaign_manager.games.silent_death.views.battles import battle_row
from campaign_manager.games.silent_death.views.terrain import setting_up, terrain_of, terrain_step
from campaign_manager.journal.decision import Impossible
from campaign_manager.web.inbox_cards import cards_about
from campaign_manager.web.parts import Button, Card, Field, Fold, Form, Links, Page, Part
from campaign_manager.web.plug import Missing, Visit

_MOST_TICKED = 40  # ships of one player; a larger fleet's closing TPV is typed


def battle_page(visit: Visit[League], named: str) -> Page:
    league, battle = visit.state, _battle(visit.state, named)
    row, takes_part = battle_row(league, battle), visit.deputy or visit.player in battle.players
    booked = nights.slot_words(league, nights.slot_of(league, battle))
    lines, buttons, forms, before = [row.result, row.gained, booked, battle.report], [], [], []
    if takes_part and battle.status == "accepted":
        buttons.append(Button("Report the result", link=f"/result/{battle.id}", primary=True))
        before = [_terrain(visit, battle), *_forces(visit, battle)]
        leads = visit.player in (battle.challenger, battle.defender) or visit.player not in battle.players
        leaving = do.Cancel(battle.id) if leads else do.Leave(battle.id, visit.player)
        forms.append(Form("Confirm", [], leaving, fold="Call it off" if leads else "Pull out", then="/"))
    elif takes_part and battle.status == "played":
        story = Field("story", ("text",), "How did it go?", value=battle.report)
        forms.append(Form("Save the report", [story], do.Report(battle.id, ""), then="/"))
    elif battle.status == "issued" and visit.player == battle.defender:
        buttons.append(Button("Answer it", link="/", primary=True))
    card = Card(battle.id, league.billing(battle), lines, buttons, forms, battle.code)
    return Page(
        f"Battle {battle.code}",
        [Part("The battle", [card]), _unconfirmed(visit, battle), Part("Before the battle", before)],
    )


def result_page(visit: Visit[League], named: str) -> Page:
    """A battle sheet's code opens this page. It is the battle's own page unless a result is due."""
    league, battle = visit.state, _battle(visit.state, named)
    if battle.status != "accepted" or not (visit.deputy or visit.player in battle.players):
        return battle_page(visit, named)
    sides = [(side[0], " + ".join(map(league.name_of, side))) for side in battle.sides]
    draw = do.Result(battle.id, None, dict.fromkeys(battle.players, 0))
    may_draw = all(problem.field != "winner" for problem in visit.campaign.preview(draw).problems)
    winners = [*sides, *([(None, "A draw")] if may_draw else [])]
    players = league.players_of(battle.players)
    fields: list[Field | Fold] = [
        Field("choice", ("winner",), "Who won?", winners, required=True),
        *(Field("number", ("tpv", each.id), f"{each.name}: closing TPV", required=True) for each in players),
        *(fold for each in players for fold in _fates(visit, battle, each)),
        *(field for each in players for field in _resources(league, battle, each)),
        Fold("Add a battle report", [Field("story", ("report",), "How did it go?")]),
    ]
    form = Form("Send the result", fields, do.Result(battle.id, None, {}), then="/")
    card = Card(battle.id, league.billing(battle), forms=[form], tag=battle.code)
    setup = Links("Not fought yet?", [Button("Set up the battle", link=f"/battle/{battle.id}")])
    return Page(
        f"Battle {battle.code}", [Part("Report the result", [card]), _unconfirmed(visit, battle), setup]
    )


def _unconfirmed(visit: Visit[League], battle: Battle) -> Part:
    return Part("Not confirmed yet", cards_about(visit, battle=battle.id))


def _battle(league: League, named: str) -> Battle:
    try:
        return lookup.battle(league, named)
    except Impossible:
        raise Missing("There is no such battle.") from None


def _fates(visit: Visit[League], battle: Battle, player: Player) -> list[Fold]:
    fleet = visible_list(visit.state, battle, player.id, visit.viewer)
    if fleet is None or fleet.priced.paper or sum(line.count for line in fleet.priced.lines) > _MOST_TICKED:
        return []
    fates = list(FATES.items())
    ticks = [
        Field(
            "choice",
            ("fates", player.id, n),
            f"{n + 1}. {ship.label}, TPV {ship.line.tpv}",
            fates,
            "survived",
        )
        for n, ship in enumerate(fleet.priced.each_ship())
    ]
    return [Fold(f"Tick {player.name}'s ships instead", ticks, instead_of=("tpv", player.id))]


def _resources(league: League, battle: Battle, player: Player) -> list[Field]:
    fields = []
    if any(holding.resource.cp_per_kill for holding in player.holdings.values()):
        fields.append(Field("number", ("kills", player.id), f"{player.name}: enemy pilots killed"))
    if playable := [(row.name, row.name) for row in benefits.playable(player)]:
        played = league.played_in(battle, player.id)
        fields.append(Field("ticks", ("used", player.id), f"{player.name} played", playable, played))
    return fields


def _terrain(visit: Visit[League], battle: Battle) -> Card:
    league, buttons, forms = visit.state, [], []
    rows = terrain_of(league, battle)
    to_roll = terrain_step(league, battle) and not visit.reported(do.RollTerrain, battle=battle.id)

    def is_for(player: str) -> bool:
        return visit.deputy or visit.player == player

    if battle.terrain_chooser and is_for(battle.terrain_chooser):
        names = list({row.name: row.name for row in choosable_terrain(league.pack)}.items())
        terrain = Field("list", ("terrain",), "Terrain", names, required=True)
        forms.append(Form("Take it", [terrain], do.ChooseTerrain(battle.id, "")))
        buttons.append(visit.button("Roll twice", do.RollTwice(battle.id)))
    elif to_roll and not battle.terrain_chooser and is_for(battle.challenger):
        roll, die = do.RollTerrain(battle.id), Field("number", ("d100",), "Your d100", required=True)
        buttons.append(visit.button("Roll for terrain", roll, primary=True))
        forms.append(Form("Send the roll", [die], roll, fold="I rolled my own dice"))
    for row in rows:
        if row.pieces is None and not visit.reported(do.CountPieces, battle=battle.id, terrain=row.terrain):
            count = do.CountPieces(battle.id, terrain=row.terrain)
            total = Field("number", ("pieces",), "Total", required=True)
            buttons.append(visit.button(f"Roll pieces of {row.terrain}", count))
            forms.append(Form("Send the roll", [total], count, fold=f"I rolled for {row.terrain} myself"))
    if not battle.edges and is_for(battle.defender):
        buttons += [
            visit.button("Enter on the long sides", do.ChooseEdges(battle.id, "long")),
            visit.button("Enter on the short sides", do.ChooseEdges(battle.id, "short")),
        ]
    lines = [f"{row.terrain}: {row.placing} {row.rules}" for row in rows]
    return Card(
        "terrain",
        "The table",
        [*lines, terrain_step(league, battle), setting_up(league, battle)],
        buttons,
        forms,
    )


def _forces(visit: Visit[League], battle: Battle) -> list[Card]:
    league, cards = visit.state, []
    for player in league.players_of(battle.players):
        fleet = visible_list(league, battle, player.id, visit.viewer)
        played = league.played_in(battle, player.id)
        budget = benefits.battle_budget(league, player, battle)
        lines = [
            f"{fleet.priced.name}, {fleet.priced.total} points" if fleet else "",
            *(f"Plays {n}" for n in played),
        ]
        buttons, forms = [], []
        if player.id == visit.player:
            for name in (row.name for row in benefits.playable(player)):
                words = f"Take back {name}" if name in played else f"Play {name}"
                buttons.append(visit.button(words, do.Declare(battle.id, player.id, name, name in played)))
        if player.id == visit.viewer and len(player.fleets) > 1:
            own = [
                (each.id, f"{each.priced.name}, {each.priced.total}")
                for each in reversed(player.fleets.values())
            ]
            choice = Field("list", ("fleet",), "Fleet", own, required=True)
            forms.append(
                Form("Fly it", [choice], do.UseFleet(battle.id, player.id), fold="Fly another of your fleets")
            )
        cards.append(Card(player.id, player.name, lines, buttons, forms, figure=f"Budget {budget.total}"))
    return cards
