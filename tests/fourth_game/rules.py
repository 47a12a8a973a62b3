"""Tricks, a game that only the tests have. It has one class of move, and no optional part but an encoding.

Four or eight players share 32 cards. Each plays one to a trick, following suit if they can. The highest card of the
suit that was led takes the trick, and its player leads the next. The most tricks win.
"""

from typing import ClassVar

from dorehami.games.contract import Event, Game, Move, Options, Result, View

DECK = [f"{suit}-{rank}" for suit in ("clubs", "diamonds", "hearts", "spades") for rank in range(1, 9)]


class Play(Move, frozen=True, tag="play"):
    card: str


class Played(Event, frozen=True, tag="played"):
    seat: int
    card: str


class TricksView(View, frozen=True, kw_only=True, tag="tricks"):
    options: Options
    hand: tuple[str, ...]
    taken: tuple[int, ...]
    log: tuple[Played, ...]


def suit(card):
    return card.partition("-")[0]


class TricksEncoding:
    action_count = observation_size = longest_game = len(DECK)

    def actions(self, view, legal_moves):
        return {DECK.index(move.card): move for move in legal_moves}

    def observe(self, view):
        """For each card: 1 in the hand, 2 played, or else 0."""
        gone = {played.card for played in view.log}
        return bytes(1 if card in view.hand else 2 * (card in gone) for card in DECK)


class Tricks(Game[Options, TricksView]):
    name = "tricks"
    player_counts = (4, 8)
    options_type, view_type, move_type, event_type = Options, TricksView, Play, Played
    refusals: ClassVar = {"not_your_turn": "It is not your turn.", "cannot_play": "You cannot play that card."}

    def _set_up(self):
        cards = self._chance.shuffled(DECK)
        self.hands = [sorted(cards[seat :: self.players]) for seat in range(self.players)]
        self.turn = self._pick_starter()
        self.taken = [0] * self.players
        self.log = []

    def _unshare(self):
        self.hands = [hand.copy() for hand in self.hands]
        self.taken, self.log = self.taken.copy(), self.log.copy()

    def waiting_for(self):
        return [] if self.is_over else [self.turn]

    def legal_moves(self, seat):
        if seat not in self.waiting_for():
            return []
        hand, on_table = self.hands[seat], len(self.log) % self.players
        following = [card for card in hand if on_table and suit(card) == suit(self.log[-on_table].card)]
        return [Play(card) for card in following or hand]

    def prompt(self, seat, move_type):
        return str(len(self.log))

    def _apply(self, seat, move):
        if move not in self.legal_moves(seat):
            raise self.refusal("cannot_play" if seat == self.turn else "not_your_turn")
        self.hands[seat].remove(move.card)
        self.log.append(Played(seat, move.card))
        self.turn = (seat + 1) % self.players
        if len(self.log) % self.players == 0:
            self._take(self.log[-self.players :])
        return self.log[-1:]

    def _take(self, trick):
        following = [played for played in trick if suit(played.card) == suit(trick[0].card)]
        self.turn = max(following, key=lambda played: played.card).seat
        self.taken[self.turn] += 1
        if len(self.log) == len(DECK):
            winners = tuple(seat for seat, tricks in enumerate(self.taken) if tricks == max(self.taken))
            self.result = Result(winners, tuple(self.taken))

    def view(self, seat):
        return TricksView(
            seat=seat,
            players=self.players,
            turn=self.turn,
            result=self.result,
            options=self.options,
            hand=() if seat is None else tuple(self.hands[seat]),
            taken=tuple(self.taken),
            log=tuple(self.log),
        )

    @classmethod
    def sample(cls, view, seed):
        """It draws no conclusion from a seat's failure to follow suit."""
        game = cls(view.players, view.options, seed)
        game.turn, game.taken, game.log, game.result = view.turn, list(view.taken), list(view.log), view.result
        seen = {*view.hand, *(played.card for played in view.log)}
        unseen = [card for card in game._chance.shuffled(DECK) if card not in seen]
        for seat, dealt in enumerate(game.hands):
            held = len(dealt) - sum(played.seat == seat for played in view.log)
            game.hands[seat] = sorted(view.hand if seat == view.seat else [unseen.pop() for _ in range(held)])
        return game

    def encoding(self):
        return TricksEncoding()


GAME = Tricks
