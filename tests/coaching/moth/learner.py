"""A learner at a real table with a made-up clock, who reads the guide of web/src/games/moth/guide.ts and obeys it."""

from dorehami import to_json
from dorehami.games.moth import Call, Draw, Feint, Give, Keep, Slap, Watch
from dorehami.games.moth.cards import MOTHS, PENALTY
from dorehami.games.moth.events import Called
from tests.table.evening import Evening, Phone

PATIENCE_SECONDS = 20
"""The longest that the guide may leave the learner with nothing to do."""


def _costliest_first(legal, type):
    return sorted((move for move in legal if move.type == type), key=lambda move: -PENALTY[move.card])


def _on_turn(view, legal):
    plays = _costliest_first(legal, "play")
    plays = [play for play in plays if play.card not in MOTHS] or plays
    return ("draw", Draw()) if view.asked == "draw" else ("play", plays[0]) if plays else None


def _as_guard(view, legal):
    if view.watching in view.dipping:
        if view.fan < view.hand_sizes[view.watching]:
            return "count a slip", Call(view.watching)
        turn = _on_turn(view, legal)
        return turn and ("count a feint", turn[1])
    if view.dipping:
        return "look back", Watch(view.dipping[0])
    if view.turn == 0 and view.turns and view.phase == "turn":
        return ("watch", Watch(1)) if view.watching is None else None
    return _on_turn(view, legal)


def _as_cheat(view, legal):
    fooled = any(isinstance(event, Called) and event.seat == 0 for event in view.log)
    if view.reaching or view.reaches_paused or view.magnifier is None or (fooled and view.magnifier == 0):
        return None
    if view.magnifier == 0:
        return ("feint", Feint()) if Feint() in legal else _on_turn(view, legal)
    slips = _costliest_first(legal, "slip")
    return ("slip", slips[0]) if slips and (not view.vanished or slips[0].card in MOTHS) else _on_turn(view, legal)


def advice(view, legal):
    """The step that the guide asks for and its move, or None while it only tells."""
    if gifts := _costliest_first(legal, "give"):
        return view.asked, Give(gifts[0].card, 2) if view.asked == "spider" else gifts[0]
    if Keep() in legal:
        return "keep", Keep()
    if view.asked == "slap":
        return "slap", Slap(0)
    if throws := _costliest_first(legal, "throw"):
        return "throw", throws[-1]
    step = (_as_guard if view.guard == 0 else _as_cheat)(view, legal)
    return step if step and step[1] in legal else None


class LivePhone(Phone):
    """Its link is never taken for a silent one."""

    def hear(self, link, frame):
        super().hear(link, frame)
        for message in frame:
            if message["type"] == "probe":
                self.transmit({"type": "echo", "number": message["number"]})


class Learner:
    def __init__(self, seconds_a_step):
        self.evening = Evening("moth", lesson=True, phone=LivePhone)
        self.seconds_a_step = seconds_a_step
        self.steps = []
        """What the guide asked for, and was done."""

    @property
    def game(self):
        return self.evening.game

    def read(self):
        """Waits for the guide to ask for something, and takes their time over it. None once the game is over."""
        evening, asked, since = self.evening, None, self.evening.now
        while not self.game.is_over:
            if (now_asked := advice(self.game.view(0), self.game.legal_moves(0))) != asked:
                asked, since = now_asked, evening.now
            done_at = since + (self.seconds_a_step if asked else PATIENCE_SECONDS)
            if not evening.step(done_at):
                assert asked, f"The lesson stopped after {self.steps}."
                evening.now = done_at
                return asked
        return None

    def make(self, move):
        assert self.evening.host.move(to_json(move)) == "done"

    def follow(self, steps=100):
        while len(self.steps) < steps and (asked := self.read()):
            self.steps.append(asked[0])
            self.make(asked[1])
        return self
