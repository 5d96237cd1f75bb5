"""Tells a document where phones find its campaign, so that its sheets can carry a QR code."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from campaign_manager.documents import Document
from campaign_manager.storage.keys import Keys

if TYPE_CHECKING:
    from campaign_manager.documents.sheet import Sheet


def linked(document: Document, campaign_id: str) -> Document:
    def build(sheet: "Sheet", state: Any, only: Any) -> None:
        serving = Keys(campaign_id).serving()
        sheet.address, sheet.network = serving.address, serving.network
        document.build(sheet, state, only)

    return replace(document, build=build)
