"""A family in memory, whose games are real ones that bots played."""

import pickle
from functools import cache
from itertools import count as numbers

import msgspec

from dorehami import new_bot, new_game
from dorehami.arena.match import play_match
from dorehami.family.file import read_file, take_in, write_file
from dorehami.family.head import Family, Relative
from dorehami.family.memory import counting
from dorehami.family.memory.answers import answer
from dorehami.family.visit import Visit
from dorehami.games.history import Played
from dorehami.games.registry import game_class
from dorehami.protocol.memory import AskAlbum, AskGames, AskRecords, AskStandings
from dorehami.protocol.messages import Player
from dorehami.table.saved.finished import Kept
from dorehami.table.saved.letters import GameEnded, GameGivenUp, Guessed
from dorehami.table.table import Conditions
from tests.family.memory_store import MemoryFamilies, finish

NOWRUZ_1404 = 1_742_502_600
DAY = 86_400
NAMES = ("ali", "bibi", "cyrus", "dara")
BOT, GUEST = "(bot)", "(guest)"
LINK = "the-link-of-this-family"


@cache
def played(game, players, seed=0, level="normal"):
    options = {"rounds": 1} if "rounds" in game_class(game).options_type.__struct_fields__ else {}
    bots = [new_bot(game, level, seed * 10 + seat) for seat in range(players)]
    return play_match(new_game(game, players, seed, **options), bots).game


@cache
def decided(game, players):
    """A game with one winner and, where it has scores, no level ones; and its seats from first to last."""
    for seed in range(50):
        ended = played(game, players, seed)
        winners, scores = ended.result.winners, ended.result.scores
        if len(winners) == 1 and (game == "clue" or len(set(scores)) == players):
            return ended, sorted(range(players), key=lambda seat: abs(scores[seat] - scores[winners[0]]))
    raise AssertionError(f"Every game of {game} had a tie.")


def moves_of(game, seat):
    return [place for place, entry in enumerate(game.history) if isinstance(entry, Played) and entry.seat == seat]


def players_of(names):
    return tuple(
        Player(7 + seat, name.title(), seat % 6, "easy" if name == BOT else None) for seat, name in enumerate(names)
    )


def members_of(names):
    return tuple(None if name in (BOT, GUEST) else name for name in names)


class World:
    def __init__(self):
        self.store = MemoryFamilies()
        self.conditions = Conditions(date=lambda: NOWRUZ_1404 + 100 * DAY)
        self.jobs = 0

    async def finished_game(self, game_id):
        return await self.store.finished_game(game_id)

    async def work(self, task, *arguments):
        self.jobs += 1
        task, arguments = pickle.loads(pickle.dumps((task, arguments)))
        return pickle.loads(pickle.dumps(task(*arguments)))


class Household:
    def __init__(self, names=NAMES, family_id="the-id-of-this-family", world=None):
        self.world, self.id = world or World(), family_id
        self._numbers = numbers(1)
        members = {name: Relative(name, name.title(), seat) for seat, name in enumerate(names)}
        family = Family(origin="origin", name="Tehrani", link=LINK, keeper=None, members=members)
        finish(Visit(self.world, self.id, 0, family).save())

    def visit(self):
        stored = self.world.store.families[self.id]
        return Visit(self.world, self.id, stored.version, msgspec.json.decode(stored.head, type=Family))

    @property
    def family(self):
        return self.visit().family

    @property
    def papers(self):
        return self.world.store.papers_of[self.id]

    def change(self, edit):
        visit = self.visit()
        edit(visit.family)
        finish(visit.save())

    def letter(self, game, names, date=None, stood_in=(), guesses=()):
        """Store a game that `names` played by seat, and give the letter that tells of it."""
        number = next(self._numbers)
        review = f"review-{number:03}-of-{self.id}"
        kept = Kept(players_of(names), game.record(), sorted(stood_in), serial=number)
        self.world.store.games[review] = msgspec.json.encode(kept)
        guessed = tuple(Guessed(*guess) for guess in dict(guesses).items())
        return GameEnded(review, NOWRUZ_1404 + number if date is None else date, members_of(names), guessed)

    def finishing(self, game, *ranking, stood_in=(), **more):
        """The letter of a game that they finished in this order."""
        ended, seats = decided(game, len(ranking))
        names = [ranking[seats.index(seat)] for seat in range(len(ranking))]
        moves = [place for name in stood_in for place in moves_of(ended, names.index(name))]
        return self.letter(ended, names, stood_in=moves, **more)

    def giving_up(self, game, *names, quitters, date=None):
        number = next(self._numbers)
        seats = tuple(names.index(name) for name in quitters)
        date = NOWRUZ_1404 + number if date is None else date
        return GameGivenUp(f"given-up-{number}-{self.id}", date, game, players_of(names), members_of(names), seats)

    def count(self, *letters):
        visit = self.visit()
        for letter in letters:
            finish(counting.count(visit, letter))
        finish(visit.save())

    def play(self, game, *ranking, **more):
        self.count(letter := self.finishing(game, *ranking, **more))
        return letter

    def merge(self, member, into):
        visit = self.visit()
        del visit.family.members[member]
        visit.family.merged[member] = into
        finish(counting.recount(visit))
        finish(visit.save())

    def ask(self, kind, **fields):
        return finish(answer(self.visit(), kind(family=LINK, **fields), None))

    def rows(self, **fields):
        return {row.member: row for row in self.ask(AskStandings, **fields).rows}

    def ratings(self, **fields):
        return {member: row.rating for member, row in self.rows(**fields).items()}

    def records(self):
        return {record.name: (record.member, record.value) for record in self.ask(AskRecords).records}

    def pages(self, kind, **fields):
        pages = [self.ask(kind, **fields)]
        while pages[-1].more:
            pages.append(self.ask(kind, after=pages[-1].more, **fields))
        return pages

    def everything(self):
        """All that it remembers, less the ids of reviews, which differ from host to host."""
        overall = self.ask(AskStandings)
        boards = [
            self.ask(AskStandings, game=game, season=season)
            for game in (None, *sorted(overall.played))
            for season in (None, *overall.seasons)
        ]
        return _without_reviews(
            msgspec.to_builtins([boards, self.ask(AskRecords), self.pages(AskGames), self.pages(AskAlbum)])
        )

    def export(self, customs=None):
        return finish(write_file(self.visit(), customs))

    def take_in(self, content):
        read = finish(read_file(self.world, content))
        finish(take_in(self.visit(), read))


def _without_reviews(plain):
    if isinstance(plain, dict):
        return {key: bool(value) if key == "review" else _without_reviews(value) for key, value in plain.items()}
    return [_without_reviews(each) for each in plain] if isinstance(plain, list | tuple) else plain
