"""Dorehami beside boardgame.io: moves for each CPU-second of the server, and memory for each idle table.

    python benchmarks/server_peer.py [--seconds S] [--runs N]

We play Moth at four seats and commit every move to disk. The peer plays a smaller shedding game, and keeps it in
memory. Both have four connected clients at each table, and both are measured by the OS. It needs Node 20 and npm.
"""

import argparse
import asyncio
import contextlib
import json
import math
import os
import statistics
import subprocess
import time
from pathlib import Path

import psutil

from dorehami.load.crowd import Crowd, cpu_seconds, memory_bytes, percentile_ms
from dorehami.load.target import own_server
from dorehami.server.running import allow_many_sockets, run_loop

PEER = Path(__file__).parent / "boardgame-io"
WARM_UP_SECONDS = 4
TURN_SECONDS = 3
FIRST_TABLES = 100
# A race in Moth holds its table for seconds, so it takes this many to keep our server busy.
BUSY_TABLES = 600
IDLE_TABLES = 2000
STEADY_INTERVAL = 1.2
"""With `BUSY_TABLES`, 500 moves a second: what 2,000 tables make at a human pace."""


class Ours:
    name = "dorehami"

    async def start(self, stack):
        target = stack.enter_context(own_server("--pace=0"))
        self.process = target.process
        self._crowd = await stack.enter_async_context(Crowd(target, ["moth"]))

    async def seat(self, tables):
        await self._crowd.seat(tables)

    async def play(self, seconds, interval):
        report = await self._crowd.play(seconds, interval)
        assert not report.errors, report
        return self._crowd.totals.latencies

    async def collect_garbage(self):
        """Only the peer is given that favour."""


class Peer:
    name = "boardgame.io"

    async def start(self, stack):
        self._server = self._node(stack, "--expose-gc", "server.js")
        self._players = self._node(stack, "players.js", str(json.loads(self._server.stdout.readline())["port"]))
        self.process = psutil.Process(self._server.pid)

    def _node(self, stack, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        environment = os.environ | {"NODE_ENV": "production"}
        process = stack.enter_context(subprocess.Popen(["node", *arguments], cwd=PEER, env=environment, **pipes))
        stack.callback(process.kill)
        return process

    async def _ask(self, process, *command):
        print(json.dumps(command), file=process.stdin)
        return json.loads(await asyncio.wait_for(asyncio.to_thread(process.stdout.readline), 600)).get("answer")

    async def seat(self, tables):
        await self._ask(self._players, "seat", tables)

    async def play(self, seconds, interval):
        return await self._ask(self._players, "play", seconds, interval)

    async def collect_garbage(self):
        await self._ask(self._server)


async def speed(sides, seconds):
    """The sides take short turns, since a machine's own speed drifts. Each pays for what it does between its turns."""
    for side in sides:
        await side.seat(BUSY_TABLES)
        await side.play(WARM_UP_SECONDS, 0)
    for pace, interval in (("500 moves a second", STEADY_INTERVAL), ("flat out", 0)):
        cpu = {side: cpu_seconds(side.process) for side in sides}
        latencies, elapsed = {side: [] for side in sides}, dict.fromkeys(sides, 0.0)
        for side in sides * math.ceil(seconds / TURN_SECONDS):
            began = time.monotonic()
            latencies[side] += await side.play(TURN_SECONDS, interval)
            elapsed[side] += time.monotonic() - began
        yield (
            f"moves a CPU-second, {pace}",
            [len(latencies[side]) / (cpu_seconds(side.process) - cpu[side]) for side in sides],
        )
        if interval:
            yield f"p99 in ms, {pace}", [percentile_ms(sorted(latencies[side]), 99) for side in sides]
        else:
            yield f"moves a second, {pace}", [len(latencies[side]) / elapsed[side] for side in sides]


async def kb_an_idle_table(side):
    """What the tables after the first hundred add, with a game dealt and four links open at each."""
    sizes = []
    async with contextlib.AsyncExitStack() as stack:
        await side.start(stack)
        for tables in (FIRST_TABLES, IDLE_TABLES - FIRST_TABLES):
            await side.seat(tables)
            await side.collect_garbage()
            await asyncio.sleep(2)
            sizes.append(memory_bytes(side.process))
    return (sizes[1] - sizes[0]) / (IDLE_TABLES - FIRST_TABLES) / 1000


async def measure(seconds):
    """Each figure by name: ours, and the peer's."""
    async with contextlib.AsyncExitStack() as stack:
        sides = [Ours(), Peer()]
        for side in sides:
            await side.start(stack)
        figures = {name: pair async for name, pair in speed(sides, seconds)}
    return figures | {"KB an idle table": [await kb_an_idle_table(side) for side in (Ours(), Peer())]}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=24, help="for each side at each pace")
    parser.add_argument("--runs", type=int, default=1, help="the median is shown")
    options = parser.parse_args()
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-package-lock", "--ignore-scripts"], cwd=PEER, check=True)
    allow_many_sockets()
    runs = [run_loop(measure(options.seconds)) for _ in range(options.runs)]
    print(f"{'':42}{Ours.name:>10}{Peer.name:>14}{'ratio':>8}   of each run")
    for name in runs[0]:
        ours, peer = (statistics.median(run[name][side] for run in runs) for side in (0, 1))
        ratios = [run[name][0] / run[name][1] for run in runs]
        print(f"{name:42}{ours:10,.1f}{peer:14,.1f}{statistics.median(ratios):8.2f}  ", *(f"{r:.2f}" for r in ratios))


if __name__ == "__main__":
    main()
