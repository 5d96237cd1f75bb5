"""What a Python script may rely on: open a campaign, record, read a view and print.

Actions and views are those of the command line, as plain dicts. docs/python.md has examples.
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec

from campaign_manager import documents, founding
from campaign_manager.campaign import Campaign
from campaign_manager.exchange.views import as_dict
from campaign_manager.files import spare
from campaign_manager.games import DEFAULT_GAME, GAMES
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import BadInput, UserError, chosen
from campaign_manager.journal.records import Author, kind_of
from campaign_manager.scripting import perform, vocabulary

__all__ = ["BadInput", "OpenCampaign", "Refused", "UserError", "games", "new_campaign", "open_campaign"]

AnyPath = str | os.PathLike[str]


class OpenCampaign:
    """A campaign file. Each call first reads what others have written, and there is nothing to close."""

    def __init__(self, campaign: Campaign[Any], by: str | None = None) -> None:
        self._campaign = campaign
        if by is not None:
            campaign.author = Author(by, "command")

    @property
    def name(self) -> str:
        return self._latest().name

    @property
    def game(self) -> str:
        return self._campaign.game.key

    def actions(self) -> list[str]:
        """The names of the actions, which are the values that "do" may have."""
        return [kind_of(kind) for kind in vocabulary(self._campaign.game)]

    def record(self, *actions: Mapping[str, Any]) -> list[str]:
        """Record all the actions, each as one undo step, or raise `Refused` and record none.

        Returns the warnings.
        """
        if not all(isinstance(action, Mapping) for action in actions):
            raise BadInput("Each action is a dict. To record a list of them, write record(*actions).")
        with self._campaign.transaction():
            outcomes = [perform(self._campaign, _as_json(dict(action))) for action in actions]
        return [warning for outcome in outcomes for warning in outcome.warnings]

    def views(self) -> list[str]:
        return list(self._campaign.views())

    def view(self, name: str) -> list[dict[str, Any]]:
        """A view's rows, as `show --json` gives them."""
        rows = chosen(self._campaign.views(), name, "view").rows(self._latest().state)
        return [_as_json(as_dict(row)) for row in rows]

    def documents(self) -> list[str]:
        return [document.name for document in documents.documents_of(self.game)]

    def print(self, name: str, out: AnyPath, paper: Literal["a4", "letter"] | None = None) -> list[str]:
        """Write a document as a PDF, and return the warnings. The paper follows the locale unless given."""
        document = chosen({each.name: each for each in documents.documents_of(self.game)}, name, "document")
        size = chosen(_PAPERS, paper or documents.default_paper(), "paper")
        target = spare(self._campaign.path, Path(out))
        return documents.write_document(document, self._latest().state, target, size)

    def _latest(self) -> Campaign[Any]:
        self._campaign.refresh()
        return self._campaign


_PAPERS: dict[str, documents.Paper] = {"a4": "a4", "letter": "letter"}


def games() -> list[str]:
    return list(GAMES)


def open_campaign(path: AnyPath, *, by: str | None = None) -> OpenCampaign:
    """Open a file. `by` signs what is recorded, and defaults to the name given in the window."""
    return OpenCampaign(Campaign.open(Path(path)), by)


def new_campaign(
    path: AnyPath,
    game: str = DEFAULT_GAME,
    *,
    name: str = "",
    pack: AnyPath | None = None,
    by: str | None = None,
) -> OpenCampaign:
    """Make a file, never over another. Without a pack it has the game's starter pack."""
    rules, file = chosen(GAMES, game, "game").load(), Path(path)
    tables = founding.load_pack(rules, None if pack is None else Path(pack))
    return OpenCampaign(founding.create(file, rules, founding.opening(rules, name or file.stem, tables)), by)


def _as_json(fields: dict[str, Any]) -> dict[str, Any]:
    """Times become ISO text and tuples become lists, as they are in a line of JSON."""
    try:
        return msgspec.json.decode(msgspec.json.encode(fields), type=dict[str, Any])
    except (TypeError, ValueError) as error:
        raise BadInput(f"An action holds only text, numbers, times, lists and dicts: {error}.") from None
