"""Income, turn order, victory points, and moving on once a phase has nobody left to act."""

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import economy
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis.rules import deadlines
from campaign_manager.games.bellum_astralis.rules.play import Play, check_count
from campaign_manager.games.bellum_astralis.state import Galaxy, Purse
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Impossible


def convert(play: Play, action: do.Convert) -> None:
    galaxy, empire = play.galaxy, play.galaxy.empires[action.player]
    play.during("Choosing whether to convert", "income")
    if not action.converts and play.settings.conversion == "forced":
        raise Impossible("By this game's settings, industry must convert food.", "converts")
    play.say(f"{empire.name} {'converts food' if action.converts else 'keeps its food'}")
    stock = economy.after_income(galaxy, empire.id, converts=action.converts)
    play.tell(f"It will go into production with {economy.stock_in_words(stock)}.")
    play.put(
        did.Seated(replace(empire, converts=action.converts)),
        did.ConversionsChosen(tuple(dict.fromkeys((*galaxy.converting, empire.id)))),
    )


def income(play: Play, action: do.Income) -> None:
    galaxy = play.galaxy
    play.during("Collecting income", "income")
    play.say("Income is collected")
    for empire in galaxy.playing():
        lines = economy.income(galaxy, empire.id)
        for reason, change in lines:
            play.book(empire.id, reason, change)
        made = "; ".join(
            f"{reason.split()[0].lower()} {economy.in_words(change)}" for reason, change in lines
        )
        play.tell(
            f"{empire.name}: {made or 'nothing'}. Has {economy.stock_in_words(galaxy.purses[empire.id])}."
        )
    if galaxy.converting:
        play.put(did.ConversionsChosen())
    play.put(did.Advanced(galaxy.turn, "initiative", tuple(empire.id for empire in galaxy.playing())))


def initiative(play: Play, action: do.Initiative) -> None:
    galaxy = play.galaxy
    play.during("Rolling for turn order", "initiative")
    if idle := [play.name(empire) for empire in action.dice if empire not in galaxy.waiting]:
        raise Impossible(
            f"This roll is only for {listed(map(play.name, galaxy.waiting))}, not {listed(idle)}."
        )
    play.say("The turn order is rolled")
    leaders = galaxy.waiting
    while len(leaders) > 1:
        faces = {e: _order_roll(play, e, action.dice.get(e)) for e in leaders}
        play.tell(f"{', '.join(f'{play.name(e)} {face}' for e, face in faces.items())}.")
        leaders = tuple(empire for empire, face in faces.items() if face == max(faces.values()))
        if len(leaders) > 1 and action.dice:
            play.say(f"{listed(map(play.name, leaders))} tie for first, and roll again")
            play.put(did.Advanced(galaxy.turn, "initiative", leaders))
            return
    seats = [empire.id for empire in galaxy.playing()]
    first = seats.index(leaders[0]) if leaders else 0
    order = (*seats[first:], *seats[:first])
    if order:
        play.say(f"{play.name(order[0])} goes first")
        play.tell(f"The order follows the seats: {', '.join(map(play.name, order))}.")
    play.put(did.Ordered(order), did.Advanced(galaxy.turn, "production", order))
    for empire in order:
        play.book(empire, "Goods turned into PP", economy.production_points(galaxy, empire))


def _order_roll(play: Play, empire: str, typed: int | None) -> int:
    who = play.name(empire)
    if play.settings.order_dice == "d6":
        return play.d6("turn order", typed, who)
    if typed is None:
        return sum(play.decision.roll("turn order", 6, 2, by=who))
    check_count(typed, "The total of 2d6", "dice", 2, 12)
    return play.decision.roll("turn order, total of 2d6", 12, typed=[typed], by=who)[0]


def score(play: Play, action: do.Score) -> None:
    galaxy = play.galaxy
    play.during("Collecting victory points", "scoring")
    is_last = galaxy.turn >= play.settings.turns or not galaxy.playing()
    play.say(f"Turn {galaxy.turn} is scored")
    for empire in galaxy.playing() if is_last or play.settings.scoring == "every-turn" else ():
        lines = economy.holdings(galaxy, empire.id)
        for reason, change in lines:
            play.book(empire.id, reason, change)
        brief = economy.holdings(galaxy, empire.id, brief=True)
        why = ", ".join(f"{change.vp} for {reason.lower()}" for reason, change in brief)
        gain, total = sum(change.vp for _, change in lines), galaxy.purses[empire.id].vp
        play.tell(f"{empire.name}: +{gain} = {total} VP{f' ({why})' if why else ''}.")
    holders = economy.route_holders(galaxy)
    if (holder := holders[0] if len(holders) == 1 else "") != galaxy.route_holder:
        play.put(did.RouteHeld(holder))
    play.put(did.Advanced(galaxy.turn, "over") if is_last else did.Advanced(galaxy.turn + 1, "breed"))
    deadlines.allow(play, 0 if is_last else play.settings.turn_hours)


def merit(galaxy: Galaxy, empire: str) -> tuple[bool, int, int]:
    """What ranks an empire: staying in the game, VP, and core worlds if they break ties."""
    cores = sum(world.kind == "core" for world in galaxy.worlds_of(empire))
    stayed = galaxy.empires[empire].status != "left"
    return stayed, galaxy.purses[empire].vp, cores if galaxy.settings.final_tie == "cores" else 0


def carry_on(play: Play) -> None:
    """Puts out beaten empires and ends a finished phase. It runs after every action."""
    galaxy = play.galaxy
    if galaxy.phase == "setup":
        return
    for empire in list(galaxy.empires.values()):
        is_alive = galaxy.has_troops(empire.id)
        if empire.status == ("out" if is_alive else "playing"):
            play.put(
                did.Seated(replace(empire, status="playing" if is_alive else "out")), did.Served(empire.id)
            )
            fate = "is back in the game" if is_alive else "has no worlds and no troops left, and is out"
            play.tell(f"{empire.name} {fate}.")
    if play.settings.beaten_fleets == "disperse" and not galaxy.engagement:
        for fleet in [f for f in galaxy.fleets.values() if galaxy.empires[f.owner].status == "out"]:
            play.put(did.Disbanded(fleet.id))
            play.tell(f"{fleet.name} disperses.")
    if galaxy.phase == "over":
        _crown(play)
    if galaxy.phase == "swarm":
        play.put(*(did.Served(world) for world in galaxy.waiting if not galaxy.worlds[world].bugs))
    if galaxy.engagement or galaxy.waiting:
        return
    if galaxy.phase == "swarm":
        play.put(did.Advanced(galaxy.turn, "income"))
    if galaxy.phase == "production":
        for each in galaxy.order if play.settings.unspent_pp == "lapse" else ():
            play.book(each, "Unspent PP lapse", Purse(pp=-galaxy.purses[each].pp))
        to_order = tuple(each for each in galaxy.order if galaxy.empires[each].status == "playing")
        play.put(did.Advanced(galaxy.turn, "orders", to_order))
    if galaxy.phase == "orders" and not galaxy.waiting and (galaxy.revealed or not galaxy.sealed):
        if galaxy.sealed:
            play.put(did.OrdersDone())
        play.put(did.Advanced(galaxy.turn, "scoring"))


def _crown(play: Play) -> None:
    merits = {empire: merit(play.galaxy, empire) for empire in play.galaxy.empires}
    winners = tuple(empire for empire, own in merits.items() if own[0] and own == max(merits.values()))
    if winners != play.galaxy.winners:
        play.put(did.Crowned(winners))
        wins = "wins" if len(winners) == 1 else "share the win"
        play.tell(f"{listed(map(play.name, winners))} {wins} with {merits[winners[0]][1]} VP.")
