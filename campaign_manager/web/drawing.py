"""Turns a page's parts into HTML, with the templates that the published page uses too."""

import json
from collections.abc import Sequence
from typing import Any

import msgspec

import resources
from campaign_manager.exchange.web_page import templates
from campaign_manager.journal.records import Action
from campaign_manager.web.asking import tag_of
from campaign_manager.web.parts import Block, Page

_FOLDER = resources.FOLDER / "web"
_ASSETS = {
    "phone.css": ("text/css", ("page.css", "phone/phone.css")),
    "phone.js": (
        "text/javascript",
        ("phone/screen.js", "phone/forms.js", "phone/sending.js", "phone/main.js"),
    ),
    "icon.svg": ("image/svg+xml", ("phone/icon.svg",)),
}


class Drawing:
    def __init__(self) -> None:
        self.assets = {
            name: (kind, b"\n".join((_FOLDER / file).read_bytes() for file in files))
            for name, (kind, files) in _ASSETS.items()
        }
        found = templates("data-style")
        found.filters["json"] = _json
        found.filters["kind"] = lambda value: type(value).__name__
        found.globals["version"] = self._version = tag_of(
            b"".join(content for _, content in self.assets.values())
        )
        self._page, self._blocks = map(found.get_template, ("phone/page.html", "phone/draft.html"))

    def page(self, page: Page, **frame: Any) -> bytes:
        return self._page.render(page=page, **frame).encode(errors="replace")

    def tag(self, page: Page, frame: dict[str, Any]) -> str:
        """An ETag, which differs whenever the drawn page would."""
        return tag_of(msgspec.json.encode((self._version, page, frame), enc_hook=repr))

    def blocks(self, blocks: Sequence[Block]) -> str:
        return self._blocks.render(blocks=blocks)


def _json(value: object) -> str:
    plain = msgspec.to_builtins(value)
    if isinstance(value, Action):  # a die that is left to the app must be sent as null
        plain = dict.fromkeys(value.dice_fields) | plain
    return json.dumps(plain, separators=(",", ":"))
