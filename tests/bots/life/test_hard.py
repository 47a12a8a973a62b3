"""What the hard bot sees that the others do not."""

from dorehami.bots.life.hard import HardBot
from dorehami.bots.life.lifestyles import lifestyle_odds
from dorehami.bots.life.outlook import Outlook
from dorehami.bots.life.tuning import Tuning
from dorehami.games.life import Allow, Claim, Draw, Insure, Play
from dorehami.games.life.deck_file import default_deck
from tests.games.life.positions import life_position

LONG_STORY = "wedding twins yalda grandma old-friend"


def choice(game, seat=0):
    return HardBot(1).choose(game.view(seat), game.legal_moves(seat))


def test_it_takes_a_pay_rise_first_and_the_degree_for_one():
    assert choice(life_position(["twins footballer"])) == Play("footballer")
    assert choice(life_position(["twins doctor university"])) == Play("university")


def test_it_plays_a_poor_card_that_reaches_a_goal():
    game = life_position(
        ["twins dizin"],
        ["damavand dhow dolphins dizin", "night-train camel-ride hormuz chalus-road"],
        goals="explorer sage",
    )
    assert choice(game) == Play("dizin")


def test_it_pays_with_the_card_that_it_needs_least():
    game = life_position(["masuleh twins mynah dizin"], ["persian-cat"], goals="pet-lover dream-home")
    payments = [move for move in game.legal_moves(0) if getattr(move, "pay", ())]
    assert HardBot(1).choose(game.view(0), payments) == Play("masuleh", ("dizin",))


def test_it_keeps_an_event_until_there_is_something_worth_taking():
    assert choice(life_position(["layoffs"], ["", "baker"], players=3)) == Draw(1)
    assert choice(life_position(["layoffs"], ["", "baker footballer"], players=3)) == Play(
        "layoffs", target="footballer"
    )


def test_it_saves_its_insurance_for_a_real_loss():
    for target, answer in (("hafez", Allow()), ("footballer", Insure())):
        game = life_position(["evil-eye", "insurance-1"], ["", "hafez footballer"], goals="pet-lover explorer")
        game.play(0, Play("evil-eye", target=target))
        assert choice(game, 1) == answer


def test_it_ends_the_game_when_it_leads_and_not_when_it_trails():
    assert choice(life_position(["dizin", "baker taxi-driver"], [LONG_STORY, "hafez"], left=1)) == Draw(1)
    assert choice(life_position(["dizin", "baker taxi-driver"], ["hafez", LONG_STORY], left=1)) == Play("dizin")


def test_it_does_not_take_the_last_goal_if_that_would_lose():
    game = life_position(["mynah"], ["persian-cat goldfish", f"{LONG_STORY} baker dizin dhow"], takers=[None, 1])
    assert choice(game) == Draw(1)


def test_of_two_goals_it_first_takes_the_one_that_a_rival_is_near():
    stories = ["persian-cat goldfish saffron-farmer gilan-cottage rosewater pool", "mynah pigeons"]
    game = life_position(["tortoise"], stories, goals="persian-garden pet-lover")
    game.play(0, Play("tortoise"))
    assert choice(game) == Claim("pet-lover")


def test_it_reads_a_lifestyle_from_what_is_thrown_away():
    game = life_position(["", "caspian-villa baker taxi-driver"])
    game.play(0, Draw(1))
    game.play(1, Play("caspian-villa", ("baker", "taxi-driver")))
    odds = lifestyle_odds(game.view(0), game._board.catalogue)
    assert odds["family_first", "luxury_lover"] > 0.8


def test_it_finds_the_discard_that_reaches_a_goal():
    stories = ["baker taxi-driver bookseller university", "footballer"]
    game = life_position(
        ["connections twins"],
        stories,
        goals="self-made pet-lover sage",
        discards="nurse",
        deck=default_deck(),
        players=3,
    )
    assert choice(game) == Play("connections", target="nurse")


def test_it_expects_a_short_game_when_a_rival_is_about_to_take_the_last_goal():
    def chance_of_five_more_rounds(rivals_story):
        game = life_position(["twins", "dizin dhow hafez"], ["", f"footballer {rivals_story}"], takers=[None, 0])
        return Outlook(game.view(0), Tuning()).lasts[5]

    assert chance_of_five_more_rounds("mynah pigeons") < 0.8 < 0.95 < chance_of_five_more_rounds("wedding yalda")
