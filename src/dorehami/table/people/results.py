"""Telling the family how its games end.

Giving a game up must not erase a loss, and must not make one out of nothing. So it counts against:
- whoever was out already;
- whoever left the table, of their own wish, after the game had got going;
- the host who ends a game that has got going, unless another player has abandoned it.
"""

from msgspec import structs

from dorehami.games.contract import AnyGame
from dorehami.games.history import Played
from dorehami.protocol.messages import MatchInfo
from dorehami.table.people import post
from dorehami.table.people.draft import Draft
from dorehami.table.saved.letters import EveningGame, GameEnded, GameGivenUp, Guessed
from dorehami.table.saved.state import Member, TableState
from dorehami.table.saved.waiting import is_slow

EVENING_GAMES = 300
"""A table with no family keeps this many of its latest games for one."""
FALSE_START_MOVES = 4
"""For each seat. A game with fewer moves has not got going."""
ABANDONED_SECONDS = 12 * 3600
"""A game over days is abandoned by someone for whom it has waited this long."""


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
    guesses = tuple([Guessed(relative, won) for member, won in points if (relative := state.members[member].relative)])
    relatives = _relatives(state, match)
    if guesses or any(relatives):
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
        note_giving_up(draft, None)
        for member in state.seated():
            member.relative = None  # Should the bots finish it for a watcher, it must not count again.


def note_giving_up(draft: Draft, host: Member | None) -> None:
    state, match, game = draft.state, draft.state.match, draft.game
    if state.family is None or match is None or game is None or not state.playing or match.lesson:
        return
    relatives, quitters = _relatives(state, match), _quitters(draft, match, game, host)
    if any(relatives[seat] for seat in quitters):
        players = tuple([structs.replace(player, bot=None) if player.left else player for player in match.players])
        letter = GameGivenUp(
            draft.new_secret(), draft.date, match.game, players, relatives, quitters, state.family.dealt
        )
        post.write(draft, letter)


def _relatives(state: TableState, match: MatchInfo) -> tuple[str | None, ...]:
    """The bot that takes over from someone who leaves keeps their `relative`, which counts only for that game."""
    return tuple([state.members[p.member].relative if p.left or not p.bot else None for p in match.players])


def _quitters(draft: Draft, match: MatchInfo, game: AnyGame, host: Member | None) -> tuple[int, ...]:
    people = {seat: player for seat, player in enumerate(match.players) if player.left or not player.bot}
    losers = {seat for seat in people if game.is_out(seat)}
    if sum(isinstance(entry, Played) for entry in game.history) >= FALSE_START_MOVES * game.players:
        sent_away = post.tie_of(draft.state).sent_away
        leavers = {seat for seat, player in people.items() if player.left and player.member not in sent_away}
        absent = {seat for seat, player in people.items() if not player.left and _has_let_it_lie(draft, player.member)}
        hosts = {seat for seat, player in people.items() if host and player.member == host.id}
        abandoners = (leavers | absent) - losers - hosts
        losers |= leavers if abandoners else leavers | hosts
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
