"""One self-contained web page of a campaign: no script, no server, and nothing fetched."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

import resources
from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.figures import draw_chart, draw_map
from campaign_manager.files import replacing
from campaign_manager.games import GAMES as GAMES  # Released name
from campaign_manager.games.common.bulletin import Bulletin, Section
from campaign_manager.games.common.days import long_date
from campaign_manager.games.common.stretches import in_reading_order
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Record
from campaign_manager.journal.rules import S
from campaign_manager.journal.timeline import Journal
from campaign_manager.kinds import KINDS

if TYPE_CHECKING:
    from jinja2 import Environment


class Publishing(Record):
    """The scorekeeper's choices for a page."""

    without: tuple[str, ...] = ()  # names from `parts_of`
    message: str = ""  # under the page's title


_WHOLE = Publishing()


def parts_of(bulletin: Bulletin) -> dict[str, str]:
    """The title of each part that can be left out, by its name. The standings cannot."""
    pictures = {"map": bulletin.map, "chart": bulletin.chart}
    parts = {name: picture.title for name, picture in pictures.items() if picture}
    return parts | {name_of(section): section.title for section in bulletin.sections[1:]}


def name_of(section: Section) -> str:
    return section.name or "-".join(section.title.lower().split())


def templates(style_attribute: str = "style") -> "Environment":
    """The pages' templates. A served page may have no inline style, so it names another attribute."""
    import jinja2

    found = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resources.FOLDER / "web"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    found.globals["style"] = style_attribute
    found.filters["in_order"] = lambda words: in_reading_order(str(words))
    return found


def web_page(
    game: Game[S],
    state: S,
    name: str,
    now: datetime,
    journal: Journal | None = None,
    options: Publishing = _WHOLE,
) -> str:
    """With the journal, the page says what was corrected, and when."""
    state = game.shown(state, now)
    bulletin = _without(bulletin_of(game, state, journal), options.without)
    return (
        templates()
        .get_template("page.html")
        .render(
            name=name,
            game=KINDS[game.key].title,
            period=game.period(state),
            day=long_date(now.astimezone()),
            sections=bulletin.sections,
            message=options.message,
            note=f"{bulletin.withheld} {bulletin.note}".strip(),
            chart=bulletin.chart and draw_chart(bulletin.chart),
            map=draw_map(bulletin.map) if bulletin.map and bulletin.map.spots else None,
        )
    )


def write_web_page(
    game: Game[S],
    state: S,
    name: str,
    now: datetime,
    path: Path,
    journal: Journal | None = None,
    options: Publishing = _WHOLE,
) -> None:
    page = web_page(game, state, name, now, journal, options)
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _without(bulletin: Bulletin, names: tuple[str, ...]) -> Bulletin:
    kept = [each for n, each in enumerate(bulletin.sections) if not n or name_of(each) not in names]
    chart, star_map = None if "chart" in names else bulletin.chart, None if "map" in names else bulletin.map
    return replace(bulletin, sections=kept, chart=chart, map=star_map)
