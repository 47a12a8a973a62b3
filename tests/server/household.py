"""A family on real servers, whose keeper hosts its tables and pesters it with requests while the servers fail."""

import asyncio
import contextlib
import http.client
import json
import threading
from collections import Counter

from dorehami.client import Connection, new_table, new_token
from tests.server.wire import new_address
from tests.servers import PATIENCE


class Household:
    def __init__(self, server):
        self._server = server
        self._name = None
        """How the keeper names the family in a request."""
        self.answered = Counter()
        """Requests that were answered while it pestered, by port."""

    async def new_table(self, url, game, token, *, options, settings):
        """As the client's `new_table`. The first table founds the family, which starts the others."""
        if self._name is None:
            link = await new_table(url, game, token, options=options, settings=settings)
            async with Connection(link, token, patience=PATIENCE) as host:
                await host.request({"type": "found_family", "name": "Ours"})
                self._name = {"family": (await host.until(lambda: host.you.family)).id, "token": token}
            return link
        admission = await asyncio.to_thread(self.ask, "start_table", table_token=token, game=game)
        link = f"{url}/t/{admission['code']}"
        async with Connection(link, token, patience=PATIENCE) as host:
            await host.request({"type": "configure", "options": options, "settings": settings})
        return link

    def ask(self, kind, **fields):
        status, answer = self._post(self._server, kind, **fields)
        assert status == 200, answer
        return answer

    def _post(self, server, kind, **fields):
        status, _, body = server.request("/api/family", {"type": kind, **self._name, **fields}, new_address())
        return status, json.loads(body)

    @contextlib.contextmanager
    def pestering(self, servers, pause):
        """Every server at once keeps reading the family's letters, and writing over what the others have read."""
        done, surprises = threading.Event(), []

        def pester(server):
            while not done.wait(pause):
                with contextlib.suppress(OSError, http.client.HTTPException):
                    status, answer = self._post(server, "rename_family", name=new_token()[:8])
                    self.answered[server.port] += status == 200
                    if status not in (200, 503):
                        surprises.append(answer)

        threads = [threading.Thread(target=pester, args=[server], daemon=True) for server in servers]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            done.set()
        for thread in threads:
            thread.join(PATIENCE)
        assert not surprises

    def check(self, reviews):
        """The family remembers exactly these games, and has counted each of them once. Returns how many."""
        pages = [self.ask("games")]
        while pages[-1]["more"]:
            pages.append(self.ask("games", after=pages[-1]["more"]))
        remembered = [game for page in pages for game in page["games"]]
        assert sorted(game["review"] for game in remembered) == sorted(reviews)
        standings = self.ask("standings")
        [keeper] = standings["rows"]
        assert self.ask("open")["games"] == standings["games"] == keeper["games"] == len(reviews)
        assert keeper["wins"] == sum(seat["won"] for game in remembered for seat in game["seats"] if seat["member"])
        return len(reviews)
