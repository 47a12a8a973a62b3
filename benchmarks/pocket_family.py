"""What a large family costs the pocket site: the CPU seconds of its page and worker.

Run `make site`, then `python -m benchmarks.pocket_family GAMES` from the project's root.
"""

import sys
import time
from collections.abc import Coroutine
from typing import Any

import psutil

from benchmarks.family import MEMBERS, TOKEN, bots_games, grown_family
from tests.browser.phones import chromium
from tests.family.driver import LocalHost, Person
from tests.family.in_memory import MemoryStorage
from tests.family.memory_store import finish
from tests.pocket.in_worker import WorkerHost
from tests.pocket.pockets import Pockets
from tests.pocket.static_host import StaticHost

WARMING_MS = 8000
"""For the front page to have loaded the games."""
PATIENCE_SECONDS = 900


def cpu_seconds() -> float:
    pages = [child for child in psutil.Process().children(recursive=True) if "renderer" in " ".join(child.cmdline())]
    return sum(sum(page.cpu_times()[:2]) for page in pages)


def timed(name: str, call: Coroutine[Any, Any, Any]) -> Any:
    before = cpu_seconds()
    answer = finish(call)
    print(f"{name:<24}{cpu_seconds() - before:6.2f} s")
    return answer


def main(games: int) -> None:
    elsewhere = LocalHost(MemoryStorage())
    elsewhere.date = time.time()
    content = finish(elsewhere.export_file(finish(grown_family(elsewhere, games, bots_games())), TOKEN))
    with chromium(bare=True) as browser, StaticHost() as site, Pockets(browser, site) as pockets:
        worker = WorkerHost(pockets.ready(), PATIENCE_SECONDS)
        worker.page.wait_for_timeout(WARMING_MS)
        me = Person(worker, "Me", TOKEN)
        timed("load the family's code", me.ask("open"))
        me.family = timed("import", worker.import_file(content, me.token))
        assert timed("open", me.home())["games"] == games
        finish(me.ask("claim_relative", member=MEMBERS[0]))
        assert isinstance(timed("export", worker.export_file(me.family, me.token)), bytes)


if __name__ == "__main__":
    main(int(sys.argv[1]))
