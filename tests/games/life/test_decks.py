"""What our own two decks hold."""

from collections import Counter
from functools import partial
from hashlib import sha256
from importlib.resources import files

import pytest

import dorehami
from dorehami.games.life import Play, first_deck
from dorehami.games.life.cards import EFFECTS, STORY_EFFECTS, STORY_TYPES
from dorehami.games.life.deck_file import default_deck
from tests.games import playthroughs
from tests.games.life.positions import let_pass, life_position

DECK = default_deck()
CARDS = {card.id: card for card in DECK.cards}
EVENTS = [card for card in DECK.cards if card.type == "event"]
STORY_CARDS = " ".join(card.id for card in DECK.cards if card.type != "event")

PETS = "persian-cat goldfish mynah sarabi-dog pigeons tortoise chick"
JOBS = """doctor astronaut engineer footballer merchant saffron-farmer potter teacher baker taxi-driver calligrapher
    setar-player bookseller tea-house carpet-weaver nurse"""
HOMES = """tehran-flat gilan-cottage masuleh kandovan qashqai-tent shiraz-courtyard yazd-house caspian-villa
    kashan-mansion"""
TRIPS = """damavand lut-stars persepolis hormuz dolphins chalus-road dizin rosewater night-train camel-ride dhow
    alisadr caspian-swim"""
SUGGESTED_BY = {
    "A Greedy Pet": PETS,
    "No Pets Allowed": PETS,
    "A Spare Ticket": TRIPS,
    "The Evil Eye": JOBS,
    "Pulling Strings": JOBS,
    "A Leaky Roof": HOMES,
    "A Home Loan": HOMES,
    "A Sneeze Says Wait": STORY_CARDS,
    "A Second Chance": STORY_CARDS,
}
"""For each event that moves a face-up card, the cards that it makes sense for. A new card must be judged here."""


def test_the_deck_holds_all_that_the_printed_rules_mention():
    cards, goals = {card.title_en: card for card in DECK.cards}, {goal.title_en: goal for goal in DECK.goals}
    assert (goals["Pet Lover"].icons, goals["Pet Lover"].points) == (("pet", "pet", "pet"), 100)
    assert goals["Pet Lover"] in DECK.for_two().goals
    assert {card.type for card in DECK.cards if "pet" in card.icons} == {"family"}
    assert cards["Astronaut"].salary == cards["Doctor"].salary == 3
    houses = {(card.cost, card.needs) for card in DECK.cards if card.type == "house"}
    assert houses == {(1, None), (2, None), (0, "house")}
    assert (cards["Change of Scene"].effect, cards["Insurance"].effect) == ("discard", "insurance")
    assert {event.effect for event in EVENTS} == set(EFFECTS)


def test_every_career_raises_the_salary_and_some_need_a_degree():
    careers = [card for card in DECK.cards if card.type == "career" and card.provides != "degree"]
    assert {card.salary for card in careers} == {2, 3}
    assert {card.needs for card in careers} == {None, "degree"}


def test_each_type_has_a_goal_that_cannot_be_reached_without_it():
    def only_on(icon):
        return {card.type for card in DECK.cards if icon in card.icons}

    needed = [only_on(icon) for goal in DECK.goals for icon in goal.icons]
    assert all({kind} in needed for kind in STORY_TYPES)


def test_no_more_than_two_events_have_one_effect():
    assert max(Counter(event.effect for event in EVENTS).values()) == 2


def test_only_one_event_ends_a_career_and_none_removes_or_steals_a_wedding_or_a_child():
    def takers(name):
        return [event.id for event in EVENTS if event.effect in ("remove", "steal") and event.touches(CARDS[name])]

    assert all(takers(job) == ["evil-eye"] for job in JOBS.split())
    assert takers("wedding") == takers("first-baby") == takers("twins") == []


@pytest.mark.parametrize("event", [event for event in EVENTS if event.is_aimed or event.everyone], ids=lambda e: e.id)
def test_an_event_touches_only_what_its_title_suggests(event):
    def moves(name):
        place = {"stories": ["", name]} if event.effect in STORY_EFFECTS else {"discards": name}
        game = life_position([event.id], deck=DECK, **place)
        play = Play(event.id, target=name if event.is_aimed else None)
        if play not in game.legal_moves(0):
            return False
        game.play(0, play)
        if game.timers():
            let_pass(game)
        return any(entry["type"] == "moved" and entry["card"] == name for entry in dorehami.to_json(game.view(0).log))

    assert set(filter(moves, STORY_CARDS.split())) == set(SUGGESTED_BY[event.title_en].split())


def test_the_first_deck_plays_the_game_that_was_recorded_with_it(monkeypatch):
    monkeypatch.setattr(playthroughs, "new_game", partial(dorehami.new_game, deck=first_deck()))
    recorded = (playthroughs.RECORDED / "life.first-deck.txt").read_text(encoding="utf-8")
    assert playthroughs.playthrough("life")[0].splitlines() == recorded.splitlines()


def test_the_first_deck_is_never_edited():
    text = files("dorehami.games.life").joinpath("first-deck.csv").read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest().startswith("c9df01b4827a279f")
