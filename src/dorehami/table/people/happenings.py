"""The changes to a table's people that no request asks for."""

from dorehami.table.people import guesses, hosts, lobby, post, results, seats
from dorehami.table.people.draft import Draft
from dorehami.table.saved import finished


def follow_presence(draft: Draft) -> None:
    """What follows from who is here: the queue moves up, strangers become known, and a missing host is replaced."""
    state, online = draft.state, draft.presence.online
    if state.queue:
        seats.take_turns(state, online)
    if any(member.phone in online for member in state.seated()):
        for member in state.members.values():
            member.met_the_players |= member.phone in online
    succession = hosts.succession(state, draft.presence)
    if succession and succession.due <= draft.attended:
        hosts.make_host(succession.heir, draft)
    if not state.is_side:  # Its main table does, and remembers having done so.
        post.keep_in_touch(draft)
    results.note_if_left_open(draft)


def welcome_back(token_hash: str | None, draft: Draft) -> None:
    """A new link is a return, even if the old one has not yet been found dead."""
    holder = draft.state.holder_of(token_hash)
    for member in draft.state.members.values():
        if holder and member.phone == holder.id and member.stand_in != "own_wish":
            draft.hand_back(member)


def take_seat_back(seat: int, draft: Draft) -> None:
    """A player has moved for themselves while a stand-in had their seat."""
    draft.hand_back(draft.state.seated()[seat])


def end_pause(draft: Draft) -> None:
    draft.state.paused_by = None


def finish_game(stood_in: list[int], draft: Draft) -> None:
    """The game is over: keep it for review, and add it to the tally."""
    game, match = draft.game, draft.state.match
    assert game is not None
    assert game.result is not None
    assert match is not None
    kept = finished.keep(draft.new_secret(), match, game.record(), stood_in)
    draft.finished.append(kept)
    guesses.settle(draft)
    results.note_finish(draft, kept.id)
    lobby.finish(draft.state, game.result, kept.id)
