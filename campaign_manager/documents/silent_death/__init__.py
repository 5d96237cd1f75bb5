"""The Silent Death league's documents. Each is imported by name, so that PyInstaller finds it."""

from campaign_manager.documents import Builder, Document


def _standings() -> Builder:
    from campaign_manager.documents.silent_death.standings import build

    return build


def _statements() -> Builder:
    from campaign_manager.documents.silent_death.statements import build

    return build


def _reference() -> Builder:
    from campaign_manager.documents.silent_death.reference import build

    return build


def _certificates() -> Builder:
    from campaign_manager.documents.silent_death.certificates import build

    return build


DOCUMENTS = (
    Document("standings", "Standings", _standings),
    Document("statements", "Player statements", _statements),
    Document("reference", "League reference", _reference),
    Document("certificates", "Certificates", _certificates, landscape=True),
)
