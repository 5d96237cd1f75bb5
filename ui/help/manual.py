"""The manual's pages: the README and docs/, read from Markdown."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

import resources
from campaign_manager.journal.records import Record

# A wheel and the packaged app carry a copy. A checkout has the pages themselves.
_COPY = resources.FOLDER / "manual"
FOLDER = _COPY if _COPY.is_dir() else resources.FOLDER.parent
FRONT = FOLDER / "README.md"


class Page(Record):
    path: Path
    title: str
    html: str
    words: str
    headings: dict[str, str]  # by anchor
    links: tuple[str, ...]
    pictures: tuple[str, ...]

    def resolve(self, link: str) -> tuple[Path, str]:
        """The file and the anchor that a link on this page leads to."""
        parts = urlsplit(link)
        file = (self.path.parent / unquote(parts.path)).resolve() if parts.path else self.path
        return file, unquote(parts.fragment)

    def anchor_about(self, topic: str) -> str:
        """The first section whose heading names it, if any does."""
        named = re.compile(rf"\b{re.escape(topic)}", re.IGNORECASE)
        sections = list(self.headings.items())[1:]
        return next((anchor for anchor, heading in sections if topic and named.search(heading)), "")


def path_of(name: str) -> Path:
    return FOLDER / "docs" / f"{name}.md"


@cache
def pages() -> tuple[Page, ...]:
    """The front page, and then the others in the order that it lists them."""
    front = read(FRONT)
    linked = [front.resolve(link)[0] for link in reversed(front.links)]
    others = sorted((FOLDER / "docs").rglob("*.md"))
    # Its table of pages comes last, so a page's last mention is its place.
    others.sort(key=lambda path: -linked.index(path) if path in linked else 1)
    return (front, *map(read, others))


def is_outside(link: str) -> bool:
    return bool(urlsplit(link).scheme)


def read(path: Path) -> Page:
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    tokens = markdown.parse(path.read_text(encoding="utf-8"))
    headings: dict[str, str] = {}
    seen: Counter[str] = Counter()
    lines, links, pictures = [], [], []
    for before, token in zip([None, *tokens], tokens, strict=False):
        parts = token.children or []
        lines.append("".join(p.content for p in parts if p.type != "image") if parts else token.content)
        links += [str(part.attrs["href"]) for part in parts if part.type == "link_open"]
        pictures += [str(part.attrs["src"]) for part in parts if part.type == "image"]
        if before and before.type == "heading_open":
            # As GitHub names them, so that one link serves both.
            slug = re.sub(r"[^\w\- ]", "", lines[-1].lower()).replace(" ", "-")
            anchor = f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1
            headings[anchor] = lines[-1]
            before.attrSet("id", anchor)
    html = markdown.renderer.render(tokens, markdown.options, {})
    title = next(iter(headings.values()), path.stem)
    return Page(path, title, html, "\n".join(lines), headings, tuple(links), tuple(pictures))
