"""An invented league in mid-season, played through the real rules. The players are call signs."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from campaign_manager.games.common.days import day_at
from campaign_manager.games.common.scorekeeper import Playable, Scorekeeper
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.fleets.editing import added
from campaign_manager.games.silent_death.fleets.fleet import Fleet, crewed
from campaign_manager.games.silent_death.fleets.spending import Room, spend_the_rest
from campaign_manager.games.silent_death.inspection import catalogue_of, handing_in
from campaign_manager.games.silent_death.pack import Tier
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.draws import choosable
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import DieSource

_CALL_SIGNS = ("Afterburn", "Blackout", "Comet", "Deadeye", "Echo", "Flint", "Gremlin", "Halo")
_FLEETS = ("Long Fuse", "Lights Out", "Tail Wind", "Last Word", "Second Voice", "Cold Spark", "Loose Bolts")


def play(campaign: Playable[League], die: DieSource, now: datetime) -> None:
    club = _Club(campaign, die, now - timedelta(days=21, hours=3))
    club.do(do.Name("Demo League (invented)"))
    club.do(do.ChangeSettings({"title_games": 4, "catch_up_cp": 5}))
    club.gather()
    # Tomorrow is week 4's night, so that whatever the hour, it is still to come.
    club.do(do.DateWeek(day_at(now, "") - timedelta(days=20), time="19:00", place="The Invented Arms"))

    club.fight("Afterburn", "Blackout", "Afterburn", 212, 40, "major", boost=5, loser_buys=True)
    club.fight("Comet", "Deadeye", "Deadeye", 96, 131)
    club.fight("Echo", "Flint", "Echo", 174, 22)
    club.fight("Gremlin", "Halo", None, 58, 61)
    club.next_week()

    club.do(do.Decline(club.challenge("Blackout", "Echo")))
    club.fight("Blackout", "Comet", "Blackout", 158, 35)
    club.fight("Deadeye", "Afterburn", "Deadeye", 188, 67, "major")
    club.fight("Flint", "Gremlin", "Flint", 231, 0)
    club.fight("Halo", "Echo", "Echo", 44, 149)
    club.next_week()

    brawl = club.challenge("Afterburn", "Deadeye", multiplayer=True)
    club.do(do.Accept(brawl), do.Ally(brawl, "Gremlin", "Afterburn"), do.Ally(brawl, "Comet", "Deadeye"))
    club.fight("Flint", "Blackout", "Blackout", 30, 142)
    club.fight("Echo", "Comet", "Comet", 0, 205)
    postponed = club.challenge("Halo", "Flint")
    club.do(do.Accept(postponed), do.Postpone(postponed, "the hall closed early"))
    club.at += timedelta(days=2)
    club.do(do.Result(brawl, "Afterburn", {"Afterburn": 246, "Gremlin": 118, "Deadeye": 52, "Comet": 19}))
    club.do(do.Report(brawl, "Deadeye held the centre until Gremlin came round the flank on turn four."))
    club.reward(brawl, "Afterburn")
    club.reward(brawl, "Gremlin")
    club.do(do.Adjust("Halo", 5, "Best painted fleet"))
    club.at -= timedelta(days=2)
    club.next_week()

    club.fight("Flint", "Afterburn", "Flint", 183, 64)
    tonight = club.challenge("Comet", "Halo")
    story = "Comet's torpedoes all went wide, and Halo lost only one ship on the way in."
    club.do(do.Accept(tonight), do.Result(tonight, "Halo", {"Comet": 47, "Halo": 219}, report=story))
    club.do(do.Claim(tonight, "Halo", "major", boost=10))
    alliance = club.challenge("Deadeye", "Echo", multiplayer=True)
    club.do(do.Accept(alliance), do.Ally(alliance, "Comet", "Echo"), do.Ally(alliance, "Gremlin", "Deadeye"))
    unanswered = club.challenge("Blackout", "Afterburn")
    club.pay_to_fight("Echo", "Gremlin", 171, 60)
    club.pay_to_fight("Gremlin", "Echo", 143, 75)
    club.do(do.RollTerrain(alliance, 37), do.CountPieces(alliance), do.ChooseEdges(alliance, "long"))
    club.leave_resource_work()
    club.plan_the_night(alliance, unanswered, later=postponed)


class _Club(Scorekeeper[League]):
    def __init__(self, campaign: Playable[League], die: DieSource, first_night: datetime) -> None:
        super().__init__(campaign, first_night, timedelta(minutes=4))
        self._die, self._night = die, first_night

    def gather(self) -> None:
        pack = self._campaign.state.pack
        for seat, name in enumerate(_CALL_SIGNS):
            house = pack.houses[seat % len(pack.houses)]
            minors = [row.name for row in choosable(pack, "minor", house) if row.kind != "shared"]
            picks = tuple(minors.pop(self._die(len(minors)) - 1) for _ in range(2))
            if name == "Gremlin" and "Aggressive Tendencies" in minors:  # so that a weekly roll waits
                picks = (picks[0], "Aggressive Tendencies")
            self.do(do.Join(name, house, picks))
        for name, fleet in zip(_CALL_SIGNS, _FLEETS, strict=False):  # the last player brings none
            self.hand_in(name, fleet)
        self.do(do.Start())

    def hand_in(self, name: str, title: str) -> None:
        league = self._campaign.state
        player, catalogue = lookup.player(league, name), catalogue_of(league)
        fleet = Fleet(name=title, house=player.house, budget=benefits.budget(league, player).total)
        ships = [ship for ship in catalogue.roster(player.house) if not catalogue.banned_mounts(ship)]
        while True:
            room = Room(fleet, catalogue)
            if not (fitting := [s for s in ships if not room.why_not(s) and room.best_skill(s) >= 4]):
                break
            fleet, _ = added(fleet, crewed(fitting[self._die(len(fitting)) - 1], 4))
        self.do(handing_in(name, replace(spend_the_rest(fleet, catalogue), budget=None)))

    def roll_weekly(self) -> None:
        league = self._campaign.state
        for player in league.active_players():
            for holding in benefits.active(player):
                for _ in benefits.weeks_owed(league, player, holding):
                    self.do(do.WeeklyRoll(player.name, holding.resource.name, witness="The scorekeeper"))

    def leave_resource_work(self) -> None:
        """Shared resources find their partners, and a temporary is played in the battle to come."""
        league = self._campaign.state
        for holding in list(league.holdings.values()):
            if holding.resource.kind == "shared" and not holding.partner:
                partner = next(player for player in league.players if player != holding.owner)
                self.do(do.Share(holding.owner, holding.id, partner))
        battle = next(battle for battle in league.unplayed.values() if battle.multiplayer)
        for player in battle.players[::2]:
            for row in benefits.playable(league.players[player])[:1]:
                self.do(do.Declare(battle.code, player, row.name))

    def plan_the_night(self, *codes: str, later: str) -> None:
        """Everyone comes. The two whose battle is booked for next week are left without a game."""
        self.do(*(do.Attend(name) for name in _CALL_SIGNS))
        self.do(do.Book(later, "1", week=self._campaign.state.week + 1))
        self.do(*(do.Book(code, str(table)) for table, code in enumerate(codes, 1)))

    def next_week(self) -> None:
        self._night += timedelta(days=7)
        self.at = self._night - timedelta(days=4)
        self.roll_weekly()
        self.do(do.CloseWeek())
        self.at = self._night

    def challenge(self, by: str, to: str, *, multiplayer: bool = False) -> str:
        code = lookup.next_code(self._campaign.state)
        self.do(do.Challenge(by, to, code, multiplayer))
        return code

    def fight(
        self,
        by: str,
        to: str,
        winner: str | None,
        own: int,
        theirs: int,
        tier: Tier = "minor",
        *,
        boost: int = 0,
        loser_buys: bool = False,
    ) -> None:
        code = self.challenge(by, to)
        self.do(do.Accept(code), do.Result(code, winner, {by: own, to: theirs}))
        if winner:
            self.reward(code, winner, tier, boost)
            if loser_buys:
                self.reward(code, to if winner == by else by)

    def pay_to_fight(self, winner: str, loser: str, own: int, theirs: int) -> None:
        code = lookup.next_code(self._campaign.state)
        self.do(do.Arrange((winner, loser), code), do.Result(code, winner, {winner: own, loser: theirs}))
        self.reward(code, winner)
        self.do(do.PassReward(code, loser))

    def reward(self, code: str, name: str, tier: Tier = "minor", boost: int = 0) -> None:
        self.do(do.Claim(code, name, tier, boost))
        league = self._campaign.state
        battle, player = lookup.battle(league, code), lookup.player(league, name)
        witness = league.name_of(battle.defender if player.id in battle.sides[0] else battle.challenger)
        draw = lookup.draw(league, player, "")
        while draw.id in league.draws:
            self.do(
                do.Pick(name, draw.choices[-1].name) if draw.choices else do.RollDraw(name, witness=witness)
            )
