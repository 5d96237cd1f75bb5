"""What the tests of importing and exporting share."""

from campaign_manager.cli import run

AWKWARD = ("=1+1", "<u>Ash", "@everyone", "R&D <b>", "Łukasz", "Иван", "李雷", "```", "*star*", "W" * 90)


def command(*words):
    """The exit status of the real command line."""
    return run([str(word) for word in words], None)
