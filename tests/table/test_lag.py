from random import Random

import pytest

from dorehami.protocol.requests import MakeMove
from dorehami.table.links.lag import ECHO_KEPT_SECONDS, LATE_SECONDS, REACTION_SECONDS, Lag


@pytest.mark.parametrize("seed", range(5))
def test_quick_echoes_do_not_hide_a_slow_one_that_came_before_them(seed):
    lots, lag, now, echoes, verdicts = Random(seed), Lag(), 0.0, [], set()
    for _ in range(300):
        sent = now + lots.uniform(0, 0.5)
        now = sent + lots.choice([0.02, 0.05, 0.3, 1.2]) * lots.uniform(0.5, 1.5)
        lag.echoed(lag.probe(sent), now)
        echoes = [echo for echo in [*echoes, (sent, now)] if now - echo[1] < ECHO_KEPT_SECONDS]
        since = now - lots.uniform(0, 4)
        assert lag.silence(since, now) == max(echoed - max(sent, since) for sent, echoed in echoes)
        slowest = max(echoed - sent for sent, echoed in echoes if now - echoed < REACTION_SECONDS)
        verdicts.add(is_late := lag.is_late(MakeMove(prompt="", move={}), now))
        assert is_late == (slowest > lag.usual + LATE_SECONDS)
    assert verdicts == {True, False}
