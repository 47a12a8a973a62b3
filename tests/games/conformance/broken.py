"""Games with one fault each, and the promise that must catch it."""

import random

from msgspec import structs

from dorehami.games.clue.rules import Clue
from dorehami.games.life.rules import Life
from dorehami.games.moth.rules import Moth
from tests.games.conformance import promises
from tests.games.conformance.secrecy import games_that_differ_only_in_secrets_tell_a_seat_the_same as secrecy

BROKEN = []


def caught_by(promise):
    def note(rules):
        BROKEN.append((rules, promise))
        return rules

    return note


def retold(events, event_type, **changes):
    return [structs.replace(e, **changes) if e.__struct_config__.tag == event_type else e for e in events]


@caught_by(promises.random_games_end_with_a_result_that_everyone_sees)
class AGameThatWaitsForNobody(Life):
    def timers(self):
        return []


@caught_by(promises.no_card_is_lost_or_doubled)
class PaymentIsLost(Life):
    def _apply(self, seat, move):
        events = super()._apply(seat, move)
        if getattr(move, "pay", ()):
            self._board.discards = self._board.discards[:-1]
        return events


@caught_by(promises.no_card_is_lost_or_doubled)
class ACaughtCardIsDoubled(Moth):
    def _apply(self, seat, move):
        if move.type == "call" and (cheat := self._round.players[move.seat]).slipping:
            cheat.take(cheat.slipping)
        return super()._apply(seat, move)


@caught_by(promises.each_listed_move_is_accepted_as_an_object_and_as_json)
class ADrawIsAlwaysListed(Moth):
    def legal_moves(self, seat):
        moves = super().legal_moves(seat)
        return [*moves, self.read_move({"type": "draw"})] if any(move.type == "play" for move in moves) else moves


@caught_by(promises.any_other_move_is_refused_and_changes_nothing)
class AnyoneMayMoveForTheSeatInTurn(Clue):
    def _apply(self, seat, move):
        return super()._apply(self.turn if move.type == "announce" else seat, move)


@caught_by(promises.any_other_move_is_refused_and_changes_nothing)
class ARefusedDrawStirsThePile(Life):
    def _apply(self, seat, move):
        if move.type == "draw" and move not in self.legal_moves(seat):
            self._board.pile.append(self._board.pile.pop(0))
        return super()._apply(seat, move)


@caught_by(promises.a_copy_is_independent_and_has_the_same_future)
class ACopySharesItsDrawPile(Moth):
    def copy(self):
        twin = super().copy()
        if not getattr(self, "walked", True):
            twin._round.draw_pile = self._round.draw_pile
        return twin

    def __setstate__(self, state):
        # Only the game that is on trial shares, or the suite's own positions would be spoiled first.
        for name, value in (state | {"walked": False}).items():
            setattr(self, name, value)


@caught_by(promises.the_lists_that_a_game_hands_out_are_the_callers_own)
class TheClocksOwnListIsHandedOut(Moth):
    def timers(self):
        return self._round.timers.running


@caught_by(promises.a_view_never_changes_once_made)
class AViewHoldsTheLiveHand(Life):
    def view(self, seat):
        return structs.replace(super().view(seat), hand=() if seat is None else self._board.hands[seat])


@caught_by(promises.a_record_replays_to_the_same_views_and_events)
class AShuffleIsNotRecorded(Life):
    def _set_up(self):
        super()._set_up()
        random.Random(0).shuffle(self._board.pile)


@caught_by(promises.a_prompt_passes_when_answered_never_comes_back_and_outlasts_simultaneous_moves)
class APromptComesBack(Clue):
    def prompt(self, seat, move_type):
        return f"{self.turn}.{self.phase}"


@caught_by(promises.a_prompt_passes_when_answered_never_comes_back_and_outlasts_simultaneous_moves)
class EveryMoveMakesAllOthersStale(Clue):
    def prompt(self, seat, move_type):
        return str(len(self.history))


@caught_by(promises.a_sample_gives_the_same_view_and_moves_from_a_whole_deck)
class ASampleIsANewDeal(Clue):
    @classmethod
    def sample(cls, view, seed):
        return cls(view.players, view.options, seed)


@caught_by(secrecy)
class AViewHintsAtTheCrime(Clue):
    def view(self, seat):
        view = super().view(seat)
        return structs.replace(view, kinds=(*view.kinds[:2], tuple(sorted(view.kinds[2], key=self.crime.room.__eq__))))


@caught_by(secrecy)
class EveryoneSeesTheShownCard(Clue):
    def _apply(self, seat, move):
        return retold(super()._apply(seat, move), "saw", audience=None)


@caught_by(secrecy)
class APromptTellsWhoHoldsBothCards(Clue):
    def prompt(self, seat, move_type):
        return super().prompt(seat, move_type) + "." * sum(len(self.legal_moves(s)) for s in self.waiting_for())


@caught_by(secrecy)
class AViewShowsTheNextCard(Life):
    def view(self, seat):
        return structs.replace(super().view(seat), known=(tuple(self._board.pile[-1:]),))


@caught_by(secrecy)
class AViewShowsARivalsLifestyle(Life):
    def view(self, seat):
        return structs.replace(super().view(seat), lifestyle=self._board.lifestyles[seat or 0])


@caught_by(secrecy)
class AnAnswerIsHeardByAll(Life):
    def _apply(self, seat, move):
        return retold(super()._apply(seat, move), "answered", audience=None, insured=False)


@caught_by(secrecy)
class ARefusalTellsWhereACardIs(Life):
    def _apply(self, seat, move):
        if move.type == "play" and move.card in self._board.pile:
            raise self.refusal("too_few_left")
        return super()._apply(seat, move)


@caught_by(secrecy)
class HandSizesTellOnASlip(Moth):
    def view(self, seat):
        return structs.replace(super().view(seat), hand_sizes=tuple(len(p.hand) for p in self._round.players))


@caught_by(secrecy)
class TheGuardMayCallOnlyWhenItIsRight(Moth):
    def legal_moves(self, seat):
        players = self._round.players
        return [move for move in super().legal_moves(seat) if move.type != "call" or players[move.seat].slipping]


@caught_by(secrecy)
class OnlyASlipDips(Moth):
    def _apply(self, seat, move):
        events = super()._apply(seat, move)
        return retold(events, "dipped", audience=()) if move.type == "feint" else events


@caught_by(secrecy)
class APromptCountsEveryonesReaches(Moth):
    def prompt(self, seat, move_type):
        return f"{super().prompt(seat, move_type)}.{sum(player.reaches_made for player in self._round.players)}"
