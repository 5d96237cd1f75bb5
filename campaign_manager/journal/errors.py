"""Failures whose message is written for the user, and so is shown as it is."""


class UserError(Exception):
    """Something could not be done. The message names the place and the cause."""


class BadInput(UserError):
    """A file or a line cannot be read or written."""
