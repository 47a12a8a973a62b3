"""The two ways in which a request fails."""


class RequestRefused(Exception):
    """The server said no, and nothing changed. `reason` is a short code, such as `too_late`."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message


class LinkLost(ConnectionError):
    """The server did not answer, so the request may or may not have been carried out."""
