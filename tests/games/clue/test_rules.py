from collections import Counter

import pytest

from dorehami import new_game, to_json
from dorehami.games.clue import Accuse, Announce, Ask, EndTurn, Join, Show, events
from dorehami.games.clue.cards import Crime
from dorehami.games.clue.view import Accusation, Question, Sighting
from dorehami.games.errors import BadOptions
from tests.games.clue.positions import HANDS, RIGHT, WRONG, accuse_alone, announce, ask, heard, position, refused

every_count = pytest.mark.parametrize("players", [2, 3, 4])
three_or_four = pytest.mark.parametrize("players", [3, 4])


def test_the_advanced_deck_adds_the_pistol_the_lounge_and_the_library():
    suspects = ("scarlet", "mustard", "green", "peacock", "plum", "white")
    weapons, rooms = ("rope", "candlestick", "knife"), ("kitchen", "hall", "dining_room")
    assert new_game("clue", advanced=False).view(None).kinds == (suspects, weapons, rooms)
    advanced = (suspects, (*weapons, "pistol"), (*rooms, "lounge", "library"))
    assert new_game("clue", advanced=True).view(None).kinds == advanced


@pytest.mark.parametrize(("players", "advanced"), [(2, True), (3, False), (4, False)])
def test_only_two_players_get_the_advanced_deck_unasked_and_the_record_says_which(players, advanced):
    assert to_json(new_game("clue", players).record())["options"]["advanced"] is advanced


@pytest.mark.parametrize(
    ("players", "options"), [(1, {}), (7, {}), (3, {"advanced": "yes"}), (3, {"grand": 1}), (3, {"deck": "x"})]
)
def test_other_counts_and_options_are_refused(players, options):
    with pytest.raises(BadOptions):
        new_game("clue", players, **options)


def test_any_suspect_weapon_and_room_can_be_the_hidden_crime():
    games = [new_game("clue", seed=seed) for seed in range(600)]
    assert len({game.crime for game in games}) == 6 * 3 * 3
    assert not any(card in hand for game in games for hand in game.hands for card in game.crime.cards)
    assert {games[0].view(seat).crime for seat in (0, 1, 2, None)} == {None}


@pytest.mark.parametrize(
    ("advanced", "players", "each", "up"),
    [(False, 2, 4, 1), (False, 3, 3, 0), (False, 4, 2, 1), (True, 2, 6, 0), (True, 3, 4, 0), (True, 4, 3, 0)],
)
def test_the_rest_is_dealt_evenly_and_what_is_left_lies_face_up(advanced, players, each, up):
    game = new_game("clue", players, seed=1, advanced=advanced)
    hands = [game.view(seat).hand for seat in range(players)]
    public = game.view(None)
    assert tuple(map(len, hands)) == public.hand_sizes == (each,) * players
    assert len(public.face_up) == up
    assert sorted(sum(hands, public.face_up + game.crime.cards)) == sorted(sum(public.kinds, ()))


def test_a_case_file_keeps_each_card_seen_and_each_card_shown_once():
    game = position(HANDS[2])
    for _ in range(2):
        ask(game, "knife plum")
        ask(game, "rope plum")
    assert game.view(0).seen == (Sighting("knife", 1),)
    assert game.view(0).shown == (Sighting("rope", 1),)
    assert game.view(None).seen == game.view(None).shown == ()


@every_count
def test_the_host_picks_who_starts_or_else_a_lot_does(players):
    assert new_game("clue", players, starter=players - 1).waiting_for() == [players - 1]
    assert {new_game("clue", players, seed).turn for seed in range(40)} == set(range(players))


@every_count
def test_play_passes_to_the_left_after_one_question(players):
    game = position(HANDS[players], starter=1)
    for turn in range(1, 2 * players):
        assert game.waiting_for() == [turn % players]
        assert ask(game, "rope knife")[-1] == events.TurnBegan((turn + 1) % players)


@pytest.mark.parametrize("cards", ["plum white", "plum knife", "scarlet rope", "dining_room hall"])
def test_any_two_cards_may_be_asked_about_even_ones_own_or_face_up(cards):
    game = position(HANDS[4])
    assert game.view(0).face_up == ("dining_room",)
    ask(game, cards)
    assert set(game.view(None).questions[0].cards) == set(cards.split())


def test_a_turn_offers_every_pair_once_and_the_announcement():
    moves = position(HANDS[3]).legal_moves(0)
    assert Counter(move.type for move in set(moves)) == {"ask": 66, "announce": 1}
    assert len(moves) == 67
    assert Ask(("rope", "plum")) == Ask(("plum", "rope"))


def test_a_question_needs_two_different_cards_of_the_deck():
    game = position(HANDS[3])
    with refused("same_card_twice"):
        game.play(0, Ask(("rope", "rope")))
    with refused("not_in_deck"):
        game.play(0, Ask(("rope", "pistol")))
    with refused("malformed_move"):
        game.play(0, Ask(("rope", "plum", "hall")))


def test_the_first_to_the_left_who_holds_either_card_shows_it_to_the_asker_alone():
    game = position(["scarlet rope", "mustard knife", "green kitchen", "peacock white"])
    told = ask(game, "green white")
    assert game.view(0).seen == (Sighting("green", 2),)
    assert [event for event in told if event.audience] == [events.Saw(2, 0, "green", audience=(0, 2))]


def test_one_who_holds_both_cards_chooses_which_to_show():
    game = position(["scarlet rope kitchen", "mustard green knife", "peacock white dining_room"])
    game.play(0, Ask(("green", "knife")))
    assert game.legal_moves(1) == [Show("green"), Show("knife")]
    game.play(1, Show("knife"))
    assert game.view(0).seen == (Sighting("knife", 1),)


@every_count
def test_a_question_that_nobody_can_answer_goes_all_round_and_not_to_the_asker(players):
    game = position(HANDS[players])
    told = game.play(0, Ask(("plum", "rope")))
    assert heard(told, None) == ["Asked", *["Passed"] * (players - 1), "Unanswered", "TurnBegan"]
    assert game.view(None).questions == (Question(0, ("plum", "rope"), tuple(range(1, players)), None, None),)


def test_everyone_knows_who_passed_and_who_showed_but_only_those_two_know_the_card():
    game = position(["scarlet rope", "mustard knife", "green kitchen", "peacock white"], starter=3)
    ask(game, "knife hall")
    for seat, card in {3: "knife", 1: "knife", 0: None, 2: None, None: None}.items():
        assert game.view(seat).questions == (Question(3, ("knife", "hall"), (0,), 1, card),)


def test_an_accusation_takes_the_place_of_the_question():
    game = position(HANDS[3])
    ask(game, "plum hall")
    with refused("not_your_turn"):
        game.play(0, Announce())


@pytest.mark.parametrize("cards", ["plum hall", "plum knife"])
def test_accuse_after_asking_allows_both_in_one_turn(cards):
    game = position(HANDS[3], accuse_after_asking=True)
    ask(game, cards)
    assert game.legal_moves(0) == [EndTurn(), Announce()]
    with refused("already_asked"):
        game.play(0, Ask(("plum", "rope")))
    accuse_alone(game, RIGHT)
    assert game.result.winners == (0,)


def test_under_accuse_after_asking_a_turn_can_be_ended_only_after_its_question():
    game = position(HANDS[3], accuse_after_asking=True)
    with refused("ask_or_accuse"):
        game.play(0, EndTurn())
    ask(game, "plum hall")
    assert game.play(0, game.passive_move(0)) == [events.TurnBegan(1)]


def test_passing_is_automatic_but_showing_is_a_move_even_with_one_choice():
    game = position(["scarlet rope kitchen", "mustard green knife", "peacock white dining_room"])
    game.play(0, Ask(("plum", "white")))
    assert game.view(None).asking == Question(0, ("plum", "white"), (1,), 2, None)
    assert game.waiting_for() == [2]
    assert game.legal_moves(2) == [Show("white")]


def test_an_answer_must_be_true_and_come_from_the_answerer():
    game = position(["scarlet rope kitchen", "mustard green knife", "peacock white dining_room"])
    game.play(0, Ask(("green", "white")))
    for seat, move, reason in [
        (1, Show("white"), "not_in_hand"),
        (1, Show("knife"), "not_asked_for"),
        (2, Show("white"), "nothing_to_show"),
        (0, Announce(), "awaiting_answer"),
    ]:
        with refused(reason):
            game.play(seat, move)


@three_or_four
def test_every_other_player_says_whether_they_join_in_any_order(players):
    game = position(HANDS[players])
    game.play(0, Announce())
    assert game.waiting_for() == list(range(1, players))
    for seat in reversed(range(1, players)):
        assert game.legal_moves(seat) == [Join(True), Join(False)]
        game.play(seat, Join(seat == 2))
    assert game.waiting_for() == [0, 2]


@pytest.mark.parametrize("advanced", [False, True])
def test_in_a_game_of_two_the_other_player_must_join(advanced):
    game = new_game("clue", 2, seed=1, starter=1, advanced=advanced)
    assert game.play(1, Announce()) == [events.AccusationAnnounced(1), events.Gathered((1, 0))]
    assert {move.type for move in game.legal_moves(0)} == {"accuse"}


def test_a_larger_game_that_is_down_to_two_still_leaves_joining_free():
    game = position(HANDS[3])
    accuse_alone(game, WRONG)
    game.play(1, Announce())
    assert game.waiting_for() == [2]
    assert game.legal_moves(2) == [Join(True), Join(False)]


def test_announcing_joining_and_accusing_are_final():
    game = position(HANDS[3])
    with refused("not_announced"):
        game.play(0, RIGHT)
    game.play(0, Announce())
    game.play(1, Join(True))
    for seat, move, reason in [
        (0, Ask(("plum", "rope")), "accusation_under_way"),
        (0, Join(False), "already_decided"),
        (1, Join(False), "already_decided"),
        (0, RIGHT, "still_deciding"),
        (2, Join("no"), "malformed_move"),
    ]:
        with refused(reason):
            game.play(seat, move)
    game.play(2, Join(False))
    game.play(0, WRONG)
    with refused("already_named"):
        game.play(0, RIGHT)
    with refused("not_accusing"):
        game.play(2, RIGHT)


def test_a_clock_that_runs_out_declines_to_join_and_neither_asks_nor_accuses():
    game = position(HANDS[3])
    assert game.passive_move(0) is None
    game.play(0, Announce())
    assert [game.passive_move(seat) for seat in range(3)] == [None, Join(False), Join(False)]


def test_each_accuser_names_one_card_of_each_kind_in_secret():
    game = position(HANDS[2])
    announce(game)
    assert len(set(game.legal_moves(0))) == 6 * 3 * 3
    for move in (Accuse("plum", "pistol", "hall"), Accuse("rope", "plum", "hall")):
        with refused("not_in_deck"):
            game.play(0, move)
    assert game.play(0, WRONG) == [events.Named(0)]
    assert [game.view(seat).named for seat in (0, 1, None)] == [WRONG.crime, None, None]


@three_or_four
def test_a_lone_accuser_who_is_right_wins_and_the_crime_is_shown(players):
    game = position(HANDS[players], starter=1)
    told = accuse_alone(game, RIGHT)
    assert told[-1] == events.Revealed(RIGHT.crime, (Accusation(1, RIGHT.crime, True),), 1, "solved")
    assert game.result.winners == (1,)
    assert game.result.scores == (0, 1, 0, 0)[:players]
    assert game.view(None).crime == Crime("plum", "candlestick", "hall")


@three_or_four
def test_a_lone_accuser_who_is_wrong_sees_the_crime_and_nobody_sees_the_accusation(players):
    game = position(HANDS[players])
    told = accuse_alone(game, WRONG)
    assert events.Peeked(0, WRONG.crime, RIGHT.crime, audience=(0,)) in told
    assert game.view(0).crime == RIGHT.crime
    assert game.view(0).verdicts[0].accusations == (Accusation(0, WRONG.crime, False),)
    assert game.view(1).crime is None
    assert game.view(1).out == (0,)
    accuse_alone(game, RIGHT)
    assert game.view(1).verdicts[0].accusations == (Accusation(0, None, False),)


@three_or_four
def test_a_player_who_is_out_no_longer_asks_joins_or_accuses_but_still_answers(players):
    game = position(HANDS[players])
    accuse_alone(game, WRONG)
    assert [game.is_out(seat) for seat in range(3)] == [True, False, False]
    for _ in range(1, players):
        ask(game, "rope plum")
    assert game.view(1).seen == (Sighting("rope", 0),)
    assert game.waiting_for() == [1]
    game.play(1, Announce())
    assert 0 not in game.waiting_for()
    for move in (Ask(("plum", "rope")), Join(True), RIGHT):
        with refused("you_are_out"):
            game.play(0, move)


@pytest.mark.parametrize(
    ("named", "winner"),
    [({2: RIGHT, 3: RIGHT, 1: RIGHT}, 2), ({2: WRONG, 3: RIGHT, 1: RIGHT}, 3), ({2: WRONG, 3: WRONG, 1: RIGHT}, 1)],
)
def test_of_several_accusers_the_first_right_one_wins_counting_leftward_from_the_announcer(named, winner):
    game = position(HANDS[4], starter=2)
    announce(game, joining=[1, 3])
    for seat in sorted(named):
        game.play(seat, named[seat])
    assert game.result.winners == (winner,)
    shown = game.view(0).verdicts[0].accusations
    assert [(made.seat, made.named) for made in shown] == [(seat, move.crime) for seat, move in named.items()]


@every_count
def test_when_several_accuse_and_none_is_right_nobody_wins_not_even_those_who_stayed_out(players):
    game = position(HANDS[players])
    announce(game, joining=[1])
    game.play(0, WRONG)
    game.play(1, WRONG)
    view = game.view(None)
    assert (view.result.winners, view.ending, view.crime) == ((), "fooled", RIGHT.crime)


def test_who_joins_is_unseen_until_all_have_decided():
    game = position(HANDS[3])
    game.play(0, Announce())
    assert game.play(2, Join(True)) == [events.Decided(2)]
    assert [game.view(seat).joins for seat in range(3)] == [None, None, True]
    assert game.view(1).accusers == (0,)
    assert game.play(1, Join(False))[-1] == events.Gathered((0, 2))


@three_or_four
@pytest.mark.parametrize(("last", "ending"), [(RIGHT, "solved"), (WRONG, "all_out")])
def test_the_last_player_in_must_still_accuse_rightly_and_the_crime_is_shown_either_way(players, last, ending):
    game = position(HANDS[players])
    for _ in range(players - 1):
        accuse_alone(game, WRONG)
    ask(game, "rope plum")
    assert game.waiting_for() == [players - 1]
    accuse_alone(game, last)
    assert game.result.winners == ((players - 1,) if last is RIGHT else ())
    assert (game.view(None).ending, game.view(None).crime) == (ending, RIGHT.crime)


def test_a_prompt_outlasts_other_players_simultaneous_moves_and_never_comes_back():
    game = position(HANDS[3])
    first_turn = game.prompt(0, "ask")
    for _ in range(3):
        ask(game, "plum hall")
    assert game.prompt(0, "ask") != first_turn
    game.play(0, Announce())
    joining = game.prompt(2, "join")
    game.play(1, Join(True))
    assert game.prompt(2, "join") == joining


def test_moves_are_taken_in_their_json_form():
    game = position(HANDS[3], starter=2, accuse_after_asking=True)
    for seat, move in [
        (2, {"type": "ask", "cards": ["rope", "plum"]}),
        (0, {"type": "show", "card": "rope"}),
        (2, {"type": "end_turn"}),
        (0, {"type": "announce"}),
        (1, {"type": "join", "joins": False}),
        (2, {"type": "join", "joins": False}),
        (0, {"type": "accuse", "suspect": "plum", "weapon": "candlestick", "room": "hall"}),
    ]:
        game.play(seat, move)
    assert game.result.winners == (0,)
