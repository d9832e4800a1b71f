"""The one exception that users are meant to see."""


class LemmaspaceError(Exception):
    """Bad input or settings. The message names the cause and, where there is one, the next step."""
