"""One self-contained web page of a campaign: no script, no server, and nothing fetched."""

from datetime import datetime
from pathlib import Path

import resources
from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.figures import draw_chart, draw_map
from campaign_manager.files import replacing
from campaign_manager.games import GAMES
from campaign_manager.games.game import Game
from campaign_manager.journal.rules import S


def web_page(game: Game[S], state: S, name: str, now: datetime) -> str:
    import jinja2

    bulletin, day = bulletin_of(game, state), now.astimezone()
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resources.FOLDER / "web"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(
        name=name,
        game=GAMES[game.key].title,
        period=game.period(state),
        day=f"{day.day} {day:%B %Y}",
        sections=bulletin.sections,
        note=bulletin.note,
        chart=bulletin.chart and draw_chart(bulletin.chart),
        map=draw_map(bulletin.map) if bulletin.map and bulletin.map.spots else None,
    )


def write_web_page(game: Game[S], state: S, name: str, now: datetime, path: Path) -> None:
    page = web_page(game, state, name, now)
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
