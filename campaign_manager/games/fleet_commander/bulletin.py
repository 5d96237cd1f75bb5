"""The club's news, with the boards in play. A signal keeps its secret, and so does a station's weapon."""

from campaign_manager.games.common import bulletin as news
from campaign_manager.games.common.bulletin import Item, Piece, Section, grouped
from campaign_manager.games.common.fixtures.bulletin import club_bulletin
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.grid import square_at
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views import board

_TOKENS = {"mine": "Mine", "bomb": "Gamma Bomb", "sanctuary": "Sanctuary"}


def bulletin(season: Season) -> news.Bulletin:
    ships = grouped(
        (
            f"{row.player} in {row.game}",
            Item(row.ship, row.where, figure=f"Hull {row.hull}" if row.hull else ""),
        )
        for row in board.units(season)
    )
    boards = [_in_play(battle) for battle in reversed(season.running())]
    return club_bulletin(
        season.club,
        Section("Boards", groups=boards, first_open=True),
        Section("Fleets", groups=ships, chat=True),
    )


def _in_play(battle: Battle) -> news.Group:
    grid, rows = battle.grid, []
    for row in reversed(range(grid.rows)):
        squares: list[news.Square | None] = [_square(battle, square_at(n, row)) for n in range(grid.columns)]
        if grid.zones > 1:
            squares.insert(grid.width, None)
        rows.append(squares)
    sides = [Piece(side.name, seat) for seat, side in enumerate(battle.sides)]
    return news.Group(battle.title, [Item(board.status(battle))], battle.code, board=news.Board(rows, sides))


def _square(battle: Battle, square: str) -> news.Square:
    special = battle.specials.get(square)
    pieces = [Piece(special.title + (" (disabled)" if special.disabled else ""))] if special else []
    # By label, or the order of two signals would tell which was bought first.
    pieces += (Piece(unit.label, unit.side) for unit in sorted(battle.at(square), key=lambda u: u.label))
    pieces += (Piece(_TOKENS[t.kind], t.side) for t in battle.tokens.values() if t.square == square)
    return news.Square(square, pieces)
