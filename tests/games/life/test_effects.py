"""Events, and Insurance against them."""

import pytest

import dorehami
from dorehami.games.life import Allow, Claim, Discard, Draw, Insure, Play
from dorehami.games.life.deck_file import default_deck, first_deck
from dorehami.games.life.events import Announced, Cancelled, Moved, Resolved
from tests.games.life.positions import every_table, let_pass, life_position, refusal, settle

HANDS = ["change-of-scene", "twins yalda", "dizin dhow", "baker merchant"]


def test_an_event_takes_effect_and_is_discarded_and_never_joins_a_story():
    game = life_position(["evil-eye"], ["", "wedding dizin"])
    assert game.play(0, Play("evil-eye", target="dizin")) == [Announced(0, "evil-eye", (1,), ("dizin",))]
    assert let_pass(game) == [Resolved(0, "evil-eye"), Moved("dizin", "evil-eye", "story", 1, "discards", None)]
    view = game.view(None)
    assert (view.stories, view.discards, view.turn) == (((), ("wedding",)), ("evil-eye", "dizin"), 1)


def test_an_event_is_aimed_at_a_rivals_card_with_its_icon():
    game = life_position(["kebab-smell twins"], ["mynah", "goldfish wedding", "pigeons"])
    assert [move.target for move in game.legal_moves(0) if move.type == "play"] == ["goldfish", "pigeons", None]
    for target in (None, "mynah", "wedding", "tortoise", "pet-lover"):
        assert refusal(game, 0, Play("kebab-smell", target=target)) == "wrong_target"
    assert refusal(game, 0, Play("twins", target="goldfish")) == "wrong_target"


@every_table
def test_change_of_scene_makes_every_other_player_discard_a_card_of_their_choice(players):
    game = life_position(HANDS[:players])
    game.play(0, Play("change-of-scene"))
    let_pass(game)
    assert game.waiting_for() == list(range(1, players))
    assert refusal(game, 0, Draw(1)) == "discard_first"
    prompt = game.prompt(1, "discard")
    for seat in reversed(range(1, players)):
        assert game.prompt(seat, "discard") == prompt
        assert refusal(game, seat, Discard(game.view(seat).hand)) == "wrong_discard"
        game.play(seat, Discard(game.view(seat).hand[1:]))
    assert (game.view(None).hand_sizes, game.view(None).turn) == ((0, *[1] * (players - 1)), 1)


def test_a_need_is_checked_only_when_the_card_is_played_and_salary_follows_the_story():
    game = life_position(["evil-eye layoffs"], ["", "university doctor merchant"])
    game.play(0, Play("evil-eye", target="university"))
    let_pass(game)
    assert (game.view(None).stories[1], game.view(None).salaries[1]) == (("doctor", "merchant"), 3)
    game.play(1, Draw(1))
    game.play(0, Play("layoffs", target="doctor"))
    let_pass(game)
    assert game.view(None).salaries[1] == 2


def test_losing_a_house_takes_no_improvement_along_but_stops_new_ones():
    game = life_position(["evil-eye", "carpet"], ["", "masuleh pool"])
    game.play(0, Play("evil-eye", target="masuleh"))
    let_pass(game)
    assert game.view(None).stories[1] == ("pool",)
    assert refusal(game, 1, Play("carpet")) == "needs_house"


@pytest.mark.parametrize(
    ("event", "card", "salary"), [("spare-ticket", "astronaut", 3), ("spare-ticket", "qashqai-tent", 1)]
)
def test_a_card_that_an_event_moves_brings_no_cost_or_need_with_it(event, card, salary):
    game = life_position([event], ["", card])
    game.play(0, Play(event, target=card))
    let_pass(game)
    assert (game.view(None).stories, game.view(None).salaries) == (((card,), ()), (salary, 1))


def test_a_stolen_card_can_reach_a_goal_in_the_same_turn():
    game = life_position(["kebab-smell"], ["persian-cat goldfish", "mynah"])
    game.play(0, Play("kebab-smell", target="mynah"))
    let_pass(game)
    assert game.legal_moves(0) == [Claim("pet-lover")]


@pytest.mark.parametrize("event", ["change-of-scene", "kebab-smell", "layoffs", "snowed-in", "friday-bazaar"])
def test_an_event_with_no_possible_effect_cannot_be_played(event):
    game = life_position([event], ["mynah baker dizin", "wedding"], discards="eidi")
    assert refusal(game, 0, Play(event)) == game.view(0).hand_notes[0].refusal == "no_effect"


def test_a_target_with_nothing_to_lose_is_skipped():
    game = life_position(["change-of-scene", "", "twins"])
    game.play(0, Play("change-of-scene"))
    assert game.waiting_for() == [2]
    assert refusal(game, 1, Allow()) == "not_asked"


def test_an_event_for_everyone_takes_the_newest_such_card_of_each_rival():
    game = life_position(["snowed-in"], ["damavand", "dizin dhow wedding", "twins", "dolphins"])
    game.play(0, Play("snowed-in"))
    assert game.waiting_for() == [1, 3]
    let_pass(game)
    view = game.view(None)
    assert view.stories == (("damavand",), ("dizin", "wedding"), ("twins",), ())
    assert (view.known, game.view(1).hand) == (((), ("dhow",), (), ("dolphins",)), ("dhow",))
    game.play(1, Play("dhow"))
    assert game.view(None).known[1] == ()


def test_a_card_sent_back_to_a_full_hand_is_discarded():
    game = life_position(["snowed-in", "wedding twins yalda baker hafez pool korsi"], ["", "dizin"])
    game.play(0, Play("snowed-in"))
    let_pass(game)
    assert (game.view(None).hand_sizes[1], game.view(None).discards) == (7, ("snowed-in", "dizin"))


def test_a_discard_with_the_events_icon_can_be_recovered_and_nobody_is_asked():
    game = life_position(["friday-bazaar", "insurance-1"], discards="carpet dizin")
    assert refusal(game, 0, Play("friday-bazaar", target="dizin")) == "wrong_target"
    game.play(0, Play("friday-bazaar", target="carpet"))
    assert (game.view(0).hand, game.view(0).discards) == (("carpet",), ("dizin", "friday-bazaar"))
    assert game.waiting_for() == [1]


def test_a_discard_that_is_found_joins_the_story_with_no_cost_or_need_and_nobody_is_asked():
    game = life_position(["connections", "insurance-1"], discards="doctor university dizin", deck=default_deck())
    assert game.legal_moves(0) == [Draw(1), Play("connections", target="doctor")]
    assert refusal(game, 0, Play("connections", target="university")) == "wrong_target"
    assert game.play(0, Play("connections", target="doctor")) == [
        Announced(0, "connections", (), ("doctor",)),
        Resolved(0, "connections"),
        Moved("doctor", "connections", "discards", None, "story", 0),
    ]
    view = game.view(0)
    assert (view.stories[0], view.salaries[0], view.hand, view.turn) == (("doctor",), 3, (), 1)
    assert view.discards == ("university", "dizin", "connections")


def test_nothing_can_be_found_until_such_a_card_is_discarded():
    game = life_position(["home-loan"], ["", "masuleh"], discards="carpet eidi", deck=default_deck())
    assert refusal(game, 0, Play("home-loan", target="masuleh")) == "no_effect"


def test_a_found_card_can_reach_a_goal_in_the_same_turn():
    deck = dorehami.to_json(default_deck())
    next(card for card in deck["cards"] if card["id"] == "home-loan")["affects"] = "pet"
    game = life_position(["home-loan"], ["persian-cat goldfish"], discards="mynah", deck=deck)
    game.play(0, Play("home-loan", target="mynah"))
    assert game.legal_moves(0) == [Claim("pet-lover")]


def test_no_event_brings_back_an_event():
    deck = dorehami.to_json(first_deck())
    for card in deck["cards"]:
        card["affects"] = None
    game = life_position(["friday-bazaar"], discards="eidi doctor", deck=deck)
    assert game.legal_moves(0) == [Draw(1), Play("friday-bazaar", target="doctor")]


@pytest.mark.parametrize(("left", "drawn"), [(5, 3), (2, 2)])
def test_a_windfall_draws_three_cards_or_as_many_as_are_left(left, drawn):
    game = life_position(["eidi"], left=left)
    game.play(0, Play("eidi"))
    assert (game.view(None).hand_sizes[0], game.is_over) == (drawn, left == drawn)


def test_insurance_is_played_only_in_answer_to_an_event_against_you():
    game = life_position(["evil-eye insurance-1", "twins", "insurance-2"], ["", "wedding", "dizin"])
    assert refusal(game, 0, Play("insurance-1")) == "only_an_answer"
    assert refusal(game, 2, Insure()) == "not_asked"
    game.play(0, Play("evil-eye", target="wedding"))
    assert refusal(game, 0, Insure()) == refusal(game, 2, Insure()) == "not_asked"
    assert refusal(game, 1, Insure()) == "no_insurance"
    assert refusal(game, 1, Draw(1)) == refusal(game, 0, Draw(1)) == "answer_first"


def test_insurance_cancels_the_event_and_both_are_discarded_and_it_cannot_itself_be_cancelled():
    game = life_position(["evil-eye insurance-1", "insurance-2"], ["", "wedding"])
    game.play(0, Play("evil-eye", target="wedding"))
    game.play(1, Insure())
    assert refusal(game, 1, Allow()) == "already_answered"
    assert settle(game) == [Cancelled(1, "evil-eye", "insurance-2")]
    view = game.view(None)
    assert (view.stories[1], view.discards) == (("wedding",), ("evil-eye", "insurance-2"))
    assert (view.phase, view.turn, game.legal_moves(0)) == ("act", 1, [])


def test_insurance_cancels_for_all_targets_and_only_the_first_offered_to_the_left_is_spent():
    game = life_position(["insurance-1", "yalda", "change-of-scene", "insurance-2"])
    game.play(0, Draw(1))
    game.play(1, Draw(1))
    game.play(2, Play("change-of-scene"))
    game.play(0, Insure())
    game.play(1, Allow())
    game.play(3, Insure())
    assert settle(game) == [Cancelled(3, "change-of-scene", "insurance-2")]
    assert game.view(None).hand_sizes == (2, 2, 0, 0)


def test_insurance_can_be_paid_and_discarded_like_any_card():
    game = life_position(["masuleh insurance-1 insurance-2", "change-of-scene"])
    game.play(0, Play("masuleh", ("insurance-1",)))
    game.play(1, Play("change-of-scene"))
    let_pass(game)
    game.play(0, Discard(("insurance-2",)))
    assert game.view(0).hand == ()


@every_table
def test_every_target_is_asked_at_once_and_the_question_stays_open_for_four_seconds(players):
    game = life_position(HANDS[:players])
    game.play(0, Play("change-of-scene"))
    targets = list(range(1, players))
    (timer,) = game.timers()
    assert (game.waiting_for(), timer.seconds, timer.skippable, list(timer.answered_by)) == (targets, 4, True, targets)
    for seat in targets:
        game.play(seat, game.passive_move(seat))
    assert (game.waiting_for(), game.timers(), game.view(None).phase) == ([], [timer], "answer")


def test_silence_allows_the_event():
    game = life_position(["evil-eye", "insurance-1"], ["", "wedding"])
    game.play(0, Play("evil-eye", target="wedding"))
    settle(game)
    assert (game.view(1).stories[1], game.view(1).hand) == ((), ("insurance-1",))


def test_the_host_can_change_the_wait_within_bounds():
    game = life_position(["evil-eye"], ["", "wedding"], insurance_seconds=10)
    game.play(0, Play("evil-eye", target="wedding"))
    assert game.timers()[0].seconds == 10
    for seconds in (0, 61, float("nan"), "4"):
        with pytest.raises(dorehami.BadOptions, match="insurance_seconds"):
            dorehami.new_game("life", insurance_seconds=seconds)
