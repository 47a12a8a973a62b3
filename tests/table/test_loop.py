"""The order of the loop's steps, against a store that answers only when the test says so."""

import pytest

from tests.table.evening import Evening


class SlowStore(Evening):
    def hold_commits(self):
        self.commits = []
        self.write = lambda change, loop: self.commits.append(change)

    def finish_commit(self):
        self.disk.commit(self.commits[-1])
        self.loop.committed()


def lines(phone):
    return [line["text"] for line in phone.chat]


def test_nobody_hears_before_the_commit_and_what_arrives_meanwhile_shares_the_next():
    evening = SlowStore("clue")
    mina = evening.host
    evening.hold_commits()
    assert [mina.send("say", text=text) for text in "abc"] == [None] * 3
    assert (lines(mina), len(evening.commits)) == ([], 1)
    evening.finish_commit()
    assert (lines(mina), len(evening.commits)) == (["a"], 2)
    evening.finish_commit()
    assert (lines(mina), len(evening.commits), evening.loop.is_busy) == (["a", "b", "c"], 2, False)


def test_a_failed_commit_refuses_its_own_requests_and_not_those_that_wait():
    evening = SlowStore("clue")
    mina = evening.host
    evening.hold_commits()
    mina.send("say", id="first", text="a")
    mina.send("say", id="second", text="b")
    evening.loop.commit_failed()
    evening.finish_commit()
    assert (mina.answers["first"], mina.answers["second"], lines(mina)) == ("not_saved", "done", ["b"])


def test_a_loop_that_is_stopped_in_a_commit_says_nothing_more():
    evening = SlowStore("clue")
    evening.hold_commits()
    evening.host.send("say", text="a")
    evening.loop.stop()
    evening.finish_commit()
    evening.host.send("say", text="b")
    assert (lines(evening.host), len(evening.commits), evening.loop.is_busy) == ([], 1, False)


def test_an_error_stops_the_loop_and_is_reported():
    evening = Evening("clue")
    with pytest.raises(ZeroDivisionError):
        evening.loop.submit(lambda table: 1 / 0)
    assert evening.table is None


def test_a_request_that_changes_nothing_needs_no_commit():
    evening = SlowStore("clue")
    evening.hold_commits()
    assert evening.host.send("sit", wanted=True) == evening.host.send("react", reaction="tea") == "done"
    assert evening.commits == []
