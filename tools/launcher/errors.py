"""Failures that the person at the terminal can act on. They are shown as a message, never a traceback."""


class LauncherError(Exception):
    """The work could not be done. The message names the cause and, where there is one, the cure."""

    status = 1


class UsageError(LauncherError):
    """The command line, or a setting in the environment, is wrong."""

    status = 2
