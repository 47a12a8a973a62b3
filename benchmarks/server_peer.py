"""Dorehami beside boardgame.io: moves for each CPU-second of the server, and memory for each idle table.

    python benchmarks/server_peer.py [--seconds S] [--runs N]

We play Moth at four seats and commit every move to disk. The peer plays a smaller shedding game, and keeps it in
memory. Both have four connected clients at each table, and both are measured by the OS. It needs Node 20 and npm.
"""

import argparse
import asyncio
import contextlib
import json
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
        return self._crowd.tally.latencies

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


async def speed(side, seconds):
    await side.seat(BUSY_TABLES)
    await side.play(WARM_UP_SECONDS, 0)
    figures = {}
    for pace, interval in (("500 moves a second", STEADY_INTERVAL), ("flat out", 0)):
        began, cpu = time.monotonic(), cpu_seconds(side.process)
        latencies = sorted(await side.play(seconds, interval))
        figures[f"moves a CPU-second, {pace}"] = len(latencies) / (cpu_seconds(side.process) - cpu)
        if interval:
            figures[f"p99 in ms, {pace}"] = percentile_ms(latencies, 99)
        else:
            figures[f"moves a second, {pace}"] = len(latencies) / (time.monotonic() - began)
    return figures


async def memory(side, seconds):
    """What the tables after the first hundred add, with a game dealt and four links open at each."""
    sizes = []
    for tables in (FIRST_TABLES, IDLE_TABLES - FIRST_TABLES):
        await side.seat(tables)
        await side.collect_garbage()
        await asyncio.sleep(2)
        sizes.append(memory_bytes(side.process))
    return {"KB an idle table": (sizes[1] - sizes[0]) / (IDLE_TABLES - FIRST_TABLES) / 1000}


async def measure(side, test, seconds):
    async with contextlib.AsyncExitStack() as stack:
        await side.start(stack)
        return await test(side, seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=12, help="for each pace")
    parser.add_argument("--runs", type=int, default=1, help="the median is shown")
    options = parser.parse_args()
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-package-lock", "--ignore-scripts"], cwd=PEER, check=True)
    allow_many_sockets()
    figures = {}
    for _ in range(options.runs):
        for test in (speed, memory):
            for side in (Ours, Peer):
                for name, value in run_loop(measure(side(), test, options.seconds)).items():
                    figures.setdefault(name, {}).setdefault(side.name, []).append(value)
    print(f"{'':42}{Ours.name:>10}{Peer.name:>14}{'ratio':>8}")
    for name, sides in figures.items():
        ours, peer = (statistics.median(sides[side.name]) for side in (Ours, Peer))
        print(f"{name:42}{ours:10,.1f}{peer:14,.1f}{ours / peer:8.2f}")


if __name__ == "__main__":
    main()
