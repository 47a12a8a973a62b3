"""One page's link to a table on this phone: the host's own, another tab's, or a guest's."""

import msgspec

from dorehami.hosting.gate import Gate
from dorehami.pocket.browser import Browser
from dorehami.protocol.messages import Bye, Refused
from dorehami.protocol.refusals import Refusal


class PocketLink:
    def __init__(self, link_id: int, code: str, is_own: bool, browser: Browser) -> None:
        self.id = link_id
        self.code = code
        self.is_own = is_own
        """From this browser, whose owner is the operator: it can let anyone back into a seat."""
        self.is_open = True
        self.gate = Gate(browser.now())
        self._browser = browser

    def send(self, text: bytes) -> None:
        if self.is_open:
            self._browser.send(self.id, text.decode())

    def refuse(self, request_id: str, refusal: Refusal) -> None:
        self.send(msgspec.json.encode([Refused(request_id, refusal.reason, refusal.message)]))

    def end_with(self, refusal: Refusal) -> None:
        self.send(msgspec.json.encode([Bye(refusal.reason, refusal.message)]))
        self.close()

    def close(self) -> None:
        """With no `bye`, its page connects again. The browser answers with `disconnect`."""
        if self.is_open:
            self.is_open = False
            self._browser.close(self.id)
