"""Telling the family how its games end.

Giving a game up must not erase a loss, and must not make one out of nothing. So it counts against:
- whoever was out already;
- whoever left the table, of their own wish, after the game had got going;
- whoever ends a game that has got going, unless another player has abandoned it. That is the host, or the last to leave
  the table, or all who close the page and never come back.
"""

from collections.abc import Collection

from msgspec import structs

from dorehami.games.contract import AnyGame
from dorehami.games.history import Played
from dorehami.protocol.messages import MatchInfo
from dorehami.table.people import post
from dorehami.table.people.draft import Draft, Edit
from dorehami.table.saved.letters import EveningGame, GameClosed, GameEnded, GameGivenUp, GameLeftOpen, Guessed
from dorehami.table.saved.state import TableState
from dorehami.table.saved.waiting import is_slow

EVENING_GAMES = 300
"""A table with no family keeps this many of its latest games for one."""
FALSE_START_MOVES = 4
"""For each seat. A game with fewer moves has not got going."""
ABANDONED_SECONDS = 12 * 3600
"""A game over days is abandoned by someone for whom it has waited this long."""


class GoingWatch:
    """Tells the family once that a game has got going, since a host that is switched off hears no player disconnect."""

    __slots__ = ("_told_of",)

    def __init__(self) -> None:
        self._told_of: AnyGame | None = None

    def look(self, game: AnyGame) -> Edit | None:
        """The edit that tells the family, if it is time."""
        if game is self._told_of or not has_got_going(game):
            return None
        self._told_of = game
        return note_open

    def undo(self) -> None:
        """The letter may not have been stored."""
        self._told_of = None


def note_finish(draft: Draft, game_id: str) -> None:
    """The guesses have been judged."""
    state, match = draft.state, draft.state.match
    assert match is not None
    if match.lesson:
        return
    points = [(made.member, made.stake if made.right else 0) for made in state.guesses]
    if state.family is None:
        state.evening = [*state.evening, EveningGame(game_id, draft.date, tuple(points))][-EVENING_GAMES:]
        return
    _close(draft, match)
    guesses = tuple([Guessed(relative, won) for member, won in points if (relative := state.members[member].relative)])
    relatives = _relatives(state, match)
    was_given_up = all(player.bot for player in match.players) and any(player.left for player in match.players)
    if any(relatives) or (guesses and not was_given_up):
        post.write(draft, GameEnded(game_id, draft.date, relatives, guesses, state.family.dealt), (game_id,))


def note_leaving(draft: Draft, members: list[int], sent_away: bool) -> None:
    """These members have just left. A game that its last player leaves may never end, so it is given up now."""
    state = draft.state
    players = [member for member in members if member in state.seats]
    if state.family is None or not state.playing or not players:
        return
    if sent_away:
        state.family = structs.replace(state.family, sent_away=(*state.family.sent_away, *players))
    if state.match and all(player.bot for player in state.match.players):
        note_giving_up(draft, [] if sent_away else players)
        for member in state.seated():
            member.relative = None  # Should the bots finish it for a watcher, it must not count again.
    else:
        note_open(draft)


def note_giving_up(draft: Draft, enders: Collection[int]) -> None:
    """These members end the game in play."""
    if match := _match_that_counts(draft):
        _close(draft, match)
        if letter := _given_up(draft, match, enders):
            post.write(draft, letter)


def note_if_left_open(draft: Draft) -> None:
    """After every change to the people."""
    state = draft.state
    if state.family and not any(member.phone in draft.presence.online for member in state.seated()):
        note_open(draft)


def note_open(draft: Draft) -> None:
    """Say how the game counts if it never ends. A game over days is meant to be left open."""
    state, match = draft.state, _match_that_counts(draft)
    if match is None or is_slow(state) or not has_got_going(draft.game):
        return
    if letter := _given_up(draft, match, [member.id for member in state.seated() if not member.bot]):
        # One that follows a leaving must be read last, since it may blame someone else.
        name = f"{letter.id}-{sum(player.left for player in match.players):02}"
        post.write_once(draft, name, GameLeftOpen(draft.code, match.number, letter))


def _match_that_counts(draft: Draft) -> MatchInfo | None:
    state, match = draft.state, draft.state.match
    return match if state.family and match and state.playing and not match.lesson else None


def _close(draft: Draft, match: MatchInfo) -> None:
    if has_got_going(draft.game):
        post.write(draft, GameClosed(post.tie_of(draft.state).deal_id(match.number)))


def has_got_going(game: AnyGame | None) -> bool:
    if game is None:
        return False
    return sum(isinstance(entry, Played) for entry in game.history) >= FALSE_START_MOVES * game.players


def _given_up(draft: Draft, match: MatchInfo, enders: Collection[int]) -> GameGivenUp | None:
    """None if it would be a loss for no member."""
    assert draft.game is not None
    relatives, quitters = _relatives(draft.state, match), _quitters(draft, match, draft.game, enders)
    if not any(relatives[seat] for seat in quitters):
        return None
    tie = post.tie_of(draft.state)
    players = tuple([structs.replace(player, bot=None) if player.left else player for player in match.players])
    return GameGivenUp(tie.deal_id(match.number), draft.date, match.game, players, relatives, quitters, tie.dealt)


def _relatives(state: TableState, match: MatchInfo) -> tuple[str | None, ...]:
    """The bot that takes over from someone who leaves keeps their `relative`, which counts only for that game."""
    return tuple([state.members[p.member].relative if p.left or not p.bot else None for p in match.players])


def _quitters(draft: Draft, match: MatchInfo, game: AnyGame, enders: Collection[int]) -> tuple[int, ...]:
    people = {seat: player for seat, player in enumerate(match.players) if player.left or not player.bot}
    losers = {seat for seat in people if game.is_out(seat)}
    if has_got_going(game):
        sent_away = post.tie_of(draft.state).sent_away
        leavers = {seat for seat, player in people.items() if player.left and player.member not in sent_away}
        absent = {seat for seat, player in people.items() if not player.left and _has_let_it_lie(draft, player.member)}
        ending = {seat for seat, player in people.items() if player.member in enders}
        abandoners = (leavers | absent) - losers - ending
        losers |= leavers - ending if abandoners else leavers | ending
    return tuple(sorted(losers))


def _has_let_it_lie(draft: Draft, member_id: int) -> bool:
    """They may only have lost their link, so this excuses the host and costs them nothing."""
    state = draft.state
    if state.members[member_id].phone in draft.presence.online:
        return False
    if not is_slow(state):
        return member_id in draft.presence.long_missed(state, draft.now)
    awaited = [each.since for each in state.days.decisions if state.seats[each.seat] == member_id]
    return any(draft.date - since > ABANDONED_SECONDS for since in awaited)
