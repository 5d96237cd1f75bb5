"""Finding a name by what was typed, whatever its case and accents."""

from campaign_manager.games.common.words import unaccented


def matches(typed: str, *texts: str) -> bool:
    """Whether each typed word is somewhere in the texts. Typing nothing matches everything."""
    words = unaccented(typed).split()
    whole = unaccented(" ".join(texts)) if words else ""
    return all(word in whole for word in words)
