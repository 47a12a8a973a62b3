"""Choosing a game, dealing it, and coming back from it."""

from collections.abc import Container
from random import Random
from typing import Any

import msgspec
from msgspec import UNSET, structs

from dorehami.coaching.registry import lesson_for
from dorehami.games.contract import AnyGame, Result
from dorehami.games.errors import BadDeck, BadOptions
from dorehami.games.registry import game_class
from dorehami.protocol import limits
from dorehami.protocol.messages import MatchInfo, PastGame
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import Arrange, Configure
from dorehami.protocol.text import clean
from dorehami.table.people import seats
from dorehami.table.saved.state import Member, OwnDeck, TableState


def require_no_game(state: TableState) -> None:
    if state.playing:
        raise Refusal("game_running")


def configure(state: TableState, request: Configure) -> None:
    if request.game is not None or request.options is not None or request.deck is not UNSET:
        require_no_game(state)
        game = state.game if request.game is None else request.game
        if game == state.game and state.members_ever:
            options = dict(state.options if request.options is None else request.options)
        else:
            options = {**_rules(game).table_options, **(request.options or {})}
        deck = options.pop("deck", request.deck)
        if deck is None:
            state.decks.pop(game, None)
        elif deck is not UNSET:
            _read_options(game, None, options, deck)
            state.decks[game] = OwnDeck(deck, clean(request.deck_name))
        state.game, state.options = game, options
        _read_options(game, None, options, state.deck)
        seats.fit_to_game(state)
    if request.settings is not None:
        state.settings = request.settings


def arrange(state: TableState, request: Arrange) -> None:
    member = state.member(request.member)
    if request.place is not None or request.level is not None:
        require_no_game(state)
    if request.place is not None:
        seats.move_to(state, member, request.place)
    if request.level is not None and member.bot:
        member.bot = request.level
    if request.head_start_ms is not None:
        member.head_start_ms = request.head_start_ms


def deal(state: TableState, online: Container[int], entropy: Random) -> AnyGame:
    rules = game_class(state.game)
    players = rules.players_for(len(state.seats))
    given = dict(state.options)
    if state.settings.starter in state.seats:
        given["starter"] = state.seats.index(state.settings.starter)
    game = rules(players, _read_options(state.game, players, given, state.deck), entropy.getrandbits(128))
    _begin(state, game, online, lesson=False)
    return game


def deal_lesson(state: TableState) -> AnyGame:
    lesson = lesson_for(state.game)
    if lesson is None:
        raise Refusal("bad_options", "This game has no lesson.")
    game = lesson.deal()
    _begin(state, game, (), lesson=True)
    return game


def finish(state: TableState, result: Result, review_id: str) -> None:
    """Add the game to the evening's tally."""
    match = state.match
    assert match is not None
    for seat, member in enumerate([] if match.lesson else state.seated()):
        member.games += 1
        member.wins += seat in result.winners
    past = PastGame(review_id, match.number, match.game, tuple([match.players[seat] for seat in result.winners]))
    state.past_games = [*state.past_games, past][-limits.PAST_GAMES_KEPT :]
    state.match, state.paused_by = structs.replace(match, review=review_id), None
    seats.count_a_game(state)


def back_to_lobby(state: TableState, host: Member) -> None:
    """A game in play is given up."""
    if state.playing:
        state.given_up_by = seats.as_player(host)
        seats.count_a_game(state)
    state.match = state.paused_by = None
    state.guesses = []


def _begin(state: TableState, game: AnyGame, online: Container[int], lesson: bool) -> None:
    while len(state.seats) < game.players:
        seats.add_bot(state, "easy" if lesson else "normal", online)
    for member in state.members.values():
        member.stand_in, member.seen_by = None, []
    state.skipping, state.given_up_by, state.seat_changes, state.guesses = False, None, [], []
    serial = (state.first_serial + state.matches_ever) % limits.SERIALS
    state.matches_ever += 1
    players = tuple(map(seats.as_player, state.seated()))
    state.match = MatchInfo(state.matches_ever, state.game, players, lesson, None, serial)


def _rules(game: str) -> type[AnyGame]:
    try:
        return game_class(game)
    except BadOptions as error:
        raise Refusal("bad_options", str(error)) from None


def _read_options(game: str, players: int | None, options: dict[str, Any], deck: object) -> Any:
    rules = _rules(game)
    try:
        given = options if deck is None else {**options, "deck": deck}
        return rules.read_options(players or rules.player_counts[-1], given)
    except (BadOptions, BadDeck, msgspec.ValidationError) as error:
        raise Refusal("bad_options", str(error)[:500]) from None
