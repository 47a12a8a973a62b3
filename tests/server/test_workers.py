import asyncio
import errno
import os
import subprocess
import sys
import threading
import time

import psutil
import pytest

from dorehami.hosting import limits
from dorehami.server.workers import JobFailed, TooBusy, Workers
from tests.server.wire import Wire
from tests.servers import Server, has_ended, new_token, wait_until


def with_workers(test, size=1, most_waiting=10, **more):
    async def run():
        workers = Workers(size, most_waiting, **more)
        try:
            await test(workers)
        finally:
            await workers.close()

    asyncio.run(run())


def test_workers_start_when_needed_are_used_again_and_end_when_idle():
    async def test(workers):
        assert workers.count == 0
        pids = await asyncio.gather(*(workers.run(os.getpid) for _ in range(8)))
        assert len(set(pids)) == workers.count == 2
        workers.end_idle(time.monotonic() + limits.WORKER_IDLE_SECONDS + 1)
        assert workers.count == 0
        assert await workers.run(os.getpid) not in pids

    with_workers(test, size=2)


def test_an_error_a_print_and_a_crash_cost_only_their_own_call(caplog):
    async def test(workers):
        first = await workers.run(os.getpid)
        with pytest.raises(JobFailed):
            await workers.run(int, "the rope")
        assert await workers.run(os.write, 1, b"noise") == 5
        assert await workers.run(os.getpid) == first
        with pytest.raises(JobFailed):
            await workers.run(os._exit, 1)
        assert await workers.run(os.getpid) != first

    with_workers(test)
    assert caplog.records[0].fields["error"] == "ValueError"
    assert "rope" not in str([vars(record) for record in caplog.records])


def test_a_call_that_cannot_be_handed_over_fails_as_a_job_and_the_log_says_why(monkeypatch, caplog):
    async def test(workers):
        with pytest.raises(JobFailed):
            await workers.run(abs, threading.Lock())
        monkeypatch.setattr(sys, "executable", "/no/such/python")
        with pytest.raises(JobFailed):
            await workers.run(abs, -1)

    with_workers(test)
    unsendable, unstarted = (record.fields for record in caplog.records)
    assert (unsendable["error"], unstarted["cause"]) == ("TypeError", os.strerror(errno.ENOENT))


def test_a_worker_that_hangs_is_ended_and_replaced():
    async def test(workers):
        hung, seconds = psutil.Process(await workers.run(os.getpid)), workers._seconds
        workers._seconds = 0.1
        with pytest.raises(JobFailed):
            await workers.run(time.sleep, 1000)
        workers._seconds = seconds
        assert await workers.run(os.getpid) != hung.pid
        await asyncio.to_thread(wait_until, lambda: has_ended(hung))

    with_workers(test)


def test_calls_past_the_bound_are_refused_at_once():
    async def test(workers):
        outcomes = await asyncio.gather(*(workers.run(abs, -1) for _ in range(4)), return_exceptions=True)
        assert outcomes[:3] == [1, 1, 1]
        assert isinstance(outcomes[3], TooBusy)

    with_workers(test, most_waiting=2)


OWNER = """
import asyncio, os, time
from dorehami.server.workers import Workers

async def main():
    workers = Workers(1, 1)
    pid = await workers.run(os.getpid)
    workers._seconds = {seconds}
    call = asyncio.create_task(workers.run({call}))
    await asyncio.sleep(0)
    print(pid, flush=True)
    time.sleep(1000)

asyncio.run(main())
"""


@pytest.mark.parametrize(
    ("call", "seconds"), [("time.sleep, 1000", 1000), ("sum, range(10**15)", 0)], ids=["in Python", "in C"]
)
def test_a_hung_worker_does_not_outlive_its_owner(call, seconds):
    with subprocess.Popen(
        [sys.executable, "-c", OWNER.format(call=call, seconds=seconds)], stdout=subprocess.PIPE
    ) as owner:
        worker = psutil.Process(int(owner.stdout.readline()))
        if "sum" in call:
            wait_until(lambda: has_ended(worker) or worker.status() == psutil.STATUS_RUNNING)
        owner.kill()
    try:
        assert wait_until(lambda: has_ended(worker))
    finally:
        if not has_ended(worker):
            worker.kill()


def test_a_server_thinks_in_workers_that_it_can_lose_and_that_end_with_it(tmp_path):
    with Server(tmp_path) as server:
        token, process = new_token(), psutil.Process(server.process.pid)
        code = server.new_table(token, "clue", options={"starter": 0}, start=True, settings={"coach": True})
        assert process.children() == []
        with Wire(server, code, token) as wire:
            wire.send({"type": "advice"})
            assert wire.next("advice")["advice"]
            (first,) = process.children()
            first.kill()
            wait_until(lambda: not process.children())
            wire.send({"type": "advice"})
            assert wire.next("advice")["advice"]
        (second,) = process.children()
        server.kill()
        assert wait_until(lambda: has_ended(second))
        assert "Traceback" not in server.log
