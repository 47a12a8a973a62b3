"""How a command says that it cannot go on."""


class CommandError(Exception):
    """Its message is shown as one line on stderr, and the exit code is 1."""
