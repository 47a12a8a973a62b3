"""A round that agrees with one seat's view, with all that the seat cannot know drawn by lot."""

from collections import Counter
from random import Random

from dorehami.games.chance import Chance
from dorehami.games.moth import cheating, races
from dorehami.games.moth.cards import MOTHS, PENALTY, Card
from dorehami.games.moth.counting import CardCount
from dorehami.games.moth.events import (
    Called,
    CardPlayed,
    Drew,
    Escape,
    Gave,
    Kept,
    NothingToDraw,
    Promised,
    Reached,
)
from dorehami.games.moth.player import MothPlayer
from dorehami.games.moth.round import Round
from dorehami.games.moth.timer_queue import TimerQueue
from dorehami.games.moth.view import MothView

SLAP_MS = (350, 900)


def sample_round(view: MothView, chance: Chance, seed: int | None) -> Round:
    random = Random(seed)
    count = CardCount(view.seat, view.players)
    for event in view.log:
        count.note(event)
    while True:
        players, draw_pile = _deal(view, count, random)
        # The true deal passes this test, and so do most others: few cards are moths.
        must_give = [*view.promised, view.guard] if view.caught is not None else view.promised
        if not any(MOTHS.issuperset(players[seat].hand) for seat in must_give):
            break
    round = Round(view.round, view.starter, view.options.settings, chance, TimerQueue())
    round.players, round.draw_pile, round.pile, round.log = players, draw_pile, list(view.pile), list(view.log)
    round.guard, round.turn, round.phase, round.turns = view.guard, view.turn, view.phase, view.turns
    round.race_open, round.slowest = view.race_open, view.slowest
    round.entries = {seat: random.randint(*SLAP_MS) for seat in view.slapped}
    round.watching = view.watching if view.seat == view.guard else view.magnifier
    round.magnifier, round.caught = view.magnifier, view.caught
    round.reaches_paused, round.calls_paused = view.reaches_paused, view.calls_paused
    kept = _read_log(round)
    if view.phase == "reveal":
        round.ending = view.past_rounds[-1].ending
        round.clear_away()
    else:
        _seat_viewer(round, view, random)
        _draw_secrets(round, view, kept, random)
        _make_up_escapes(round)
    _start_timers(round, view)
    return round


def _deal(view: MothView, count: CardCount, random: Random) -> tuple[list[MothPlayer], list[Card]]:
    settings = view.options.settings
    players = [MothPlayer(seat, view.players, [], settings) for seat in range(view.players)]
    if view.phase == "reveal":
        for player, score in zip(players, view.past_rounds[-1].scores, strict=True):
            player.hand, player.vanished = list(score.hand), score.got_away_with
        known: list[list[Card]] = [[*player.hand, *player.vanished] for player in players]
    else:
        known = [
            [*view.hand, *view.vanished] if seat == view.seat else count.known[seat] for seat in range(view.players)
        ]
    unseen = count.unseen(known)
    drawable = unseen if count.refilled is None else unseen & Counter(count.refilled)
    draw_pile = random.sample(list(drawable.elements()), view.draw_pile)
    rest = list((unseen - Counter(draw_pile)).elements())
    random.shuffle(rest)
    for seat, player in enumerate(players):
        if seat == view.seat:
            player.hand, player.vanished = list(view.hand), view.vanished
            player.reaches_left, player.slips_left = view.reaches_left, view.slips_left
            player.missing = len(view.vanished) - count.missed[seat]
        elif view.phase != "reveal":
            size = view.hand_sizes[seat]
            cards = known[seat] + [rest.pop() for _ in range(size + count.missed[seat] - len(known[seat]))]
            if settings.slips and settings.reaches and size > 1 and seat not in (view.guard, view.watching):
                player.missing = random.randrange(2)
                player.reaches_left -= player.missing
                player.slips_left -= player.missing
            random.shuffle(cards)
            held = size - player.missing
            player.hand, player.vanished = sorted(cards[:held]), tuple(cards[held:])
    return players, draw_pile


def _read_log(round: Round) -> set[int]:
    """Restore the round's tallies. Returns the seats that have passed on a gift since the last card was played."""
    kept: set[int] = set()
    players = round.players
    for event in round.log:
        match event:
            case CardPlayed() | Drew(cause="turn"):
                round.blocked_turns = 0
                kept.clear()
            case NothingToDraw(cause="turn"):
                round.blocked_turns += 1
            case NothingToDraw(seat=seat, cause="wrong_call"):
                players[seat].fines += 1
            case Called(guard=guard, card=None):
                players[guard].wrong_calls += 1
            case Called(guard=guard, seat=seat):
                players[guard].right_calls += 1
                players[seat].times_caught += 1
            case Reached(seat=seat):
                players[seat].reaches_made += 1
            case Kept(seat=seat):
                players[seat].gifts_chosen += 1
                kept.add(seat)
            case Promised(seat=seat) | Gave(seat=seat, cause="spider" | "caught"):
                players[seat].gifts_chosen += 1
    return kept


def _seat_viewer(round: Round, view: MothView, random: Random) -> None:
    if view.seat is None:
        return
    me = round.players[view.seat]
    me.reaching, me.slipping, me.pledged = view.reaching, view.slipping, view.pledged
    me.seen = me.watched = view.reaching and round.watching == view.seat
    if view.phase == "cockroach" and view.pledged is not None:
        round.entries[view.seat] = random.randint(*SLAP_MS)


def _draw_secrets(round: Round, view: MothView, kept: set[int], random: Random) -> None:
    players = round.players
    for seat in view.promised:
        if seat != view.seat:
            players[seat].pledged = random.choice([card for card in players[seat].hand if card not in MOTHS])
    for seat in view.dipping:
        player = players[seat]
        player.reaching = player.seen = player.watched = True
        player.reaches_left = max(player.reaches_left - 1, 0)
        if view.fan is not None and seat == view.watching:
            slips = view.fan < view.hand_sizes[seat]
        else:
            slips = bool(player.slips_left and len(player.hand) > 1 and random.randrange(2))
        if slips:
            player.slipping = random.choice(player.free_cards())
            player.slips_left -= 1
    if view.slowest is not None:
        undecided = [seat for seat in players[view.slowest].others if seat not in view.promised and seat not in kept]
        if view.seat in undecided and view.caught is None and view.asked != "gift":
            undecided.remove(view.seat)
        asked = view.seat if view.asked == "gift" else None
        round.givers = tuple([seat for seat in undecided if seat == asked or players[seat].can_give()] or undecided)


def _make_up_escapes(round: Round) -> None:
    """They are only told at the end of the round, and change nothing in play. So each is taken to have gone unseen."""
    for seat, player in enumerate(round.players):
        guard = player.others[0] if seat == round.guard else round.guard
        size = player.size_at_reach = max(player.apparent_size(), 2)
        round.escapes += tuple(Escape(seat, card, PENALTY[card], guard, size, False, False) for card in player.vanished)


def _start_timers(round: Round, view: MothView) -> None:
    settings, timers = round.settings, round.timers
    if round.phase == "reveal" and view.result is None:
        timers.start("reveal", settings.reveal_seconds, skippable=True)
    if round.race_open:
        races.start_timer(round)
    if round.watching != round.magnifier:
        timers.start("magnifier", settings.magnifier_delay, round.watching)
    if round.reaches_paused:
        timers.start("reach_pause", settings.reach_pause)
    if round.calls_paused:
        last_call = next(event for event in reversed(view.log) if isinstance(event, Called))
        timers.start("call_pause", settings.wrong_call_pause if last_call.card is None else settings.call_pause)
    for seat, player in enumerate(round.players):
        if player.reaching:
            cheating.time_reach(round, seat)
