"""What one seat can foresee: how long the game will last, who will take each goal, and who is ahead."""

from collections.abc import Iterable, Sequence
from math import exp, sqrt

from dorehami.bots.life.goal_race import (
    CARDS_A_PLAY,
    Contender,
    Curve,
    GoalRace,
    chance_to_last,
    curve,
    drawing_rate,
    lacking,
)
from dorehami.bots.life.lifestyles import lifestyle_odds
from dorehami.bots.life.tuning import Tuning
from dorehami.games.life.cards import HAND_LIMIT, ICONS, Card, Icon, Lifestyle
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.icons import Icons
from dorehami.games.life.sample import unseen_cards
from dorehami.games.life.view import GoalStanding, LifeView


class Outlook:
    def __init__(self, view: LifeView, tuning: Tuning) -> None:
        assert view.seat is not None, "A spectator has no hand to judge."
        self.view, self.seat, self.tuning = view, view.seat, tuning
        self.catalogue = catalogue = catalogue_of(view.options.deck)
        self.rivals = [seat for seat in range(view.players) if seat != view.seat]
        self.unseen = [catalogue.cards[name] for name in unseen_cards(view)]
        icons = [icon for card in self.unseen for icon in card.icons]
        self.supply = {icon: icons.count(icon) for icon in ICONS}
        self.provided = set(map(catalogue.provides.__getitem__, view.stories[self.seat]))
        self.odds = lifestyle_odds(view, catalogue)
        self.styles: list[dict[Lifestyle, float]] = [{} for _ in view.stories]
        for deal, chance in self.odds.items():
            for styles, lifestyle in zip(self.styles, deal, strict=True):
                styles[lifestyle] = styles.get(lifestyle, 0.0) + chance
        self.turns = self.turns_left(0, -1)
        self.spread = 14 + 10 * sqrt(self.turns)
        """A lead of this many points multiplies the odds of winning by e."""
        self.open_goals = [goal for goal in view.goals if goal.taken_by is None]
        self._held = [self._usable(seat) for seat in range(view.players)]
        self._contenders = {
            goal.id: [self._contender(seat, goal.missing[seat], held) for seat, held in enumerate(self._held)]
            for goal in self.open_goals
        }
        self._curves = {goal: list(map(self._curve, contenders)) for goal, contenders in self._contenders.items()}
        self.lasts = chance_to_last(self._curves.values(), HAND_LIMIT + 1)
        """By the rounds to come, the chance that the last goal has not yet ended the game."""
        self.prospects = [self._prospect(seat) for seat in range(view.players)]
        """Each seat's likely final score; at first without the open goals, whose races depend on the threats."""
        self.threats = self._threats()
        self._races = {goal: self._race(curves) for goal, curves in self._curves.items()}
        self._edges = {goal: race.edge(self._curves[goal][self.seat]) for goal, race in self._races.items()}
        for goal, race in self._races.items():
            points, own = catalogue.goals[goal].points, race.chance(self._curves[goal][self.seat])
            self.prospects[self.seat] += points * own
            for rival, chance in zip(self.rivals, race.chances, strict=True):
                self.prospects[rival] += points * chance * (1 - own)
        self.threats = self._threats()

    def turns_left(self, drawn: int, hand_change: int) -> float:
        """The seat's turns after this one, if it takes `drawn` cards from the pile now."""
        view = self.view
        backlogs = [size * self.tuning.backlog for size in view.hand_sizes]
        backlogs[self.seat] = view.hand_sizes[self.seat] + hand_change
        # A seat plays off its hand first, and from then on draws at a steady rate. They join in one by one.
        rate, wanted, turns = 0.0, float(view.draw_pile - drawn), 0.0
        for backlog, salary in sorted(zip(backlogs, view.salaries, strict=True)):
            start = max(0.0, backlog) / CARDS_A_PLAY
            if rate and turns <= start:
                break
            share = drawing_rate(salary)
            rate, wanted = rate + share, wanted + share * start
            turns = wanted / rate
        return turns

    def turn_worth(self, salary: int) -> float:
        """The points that an average turn brings: one draw pays for `salary` plays."""
        return self.tuning.card * salary / (salary + 1)

    def points(self, seat: int, cards: Sequence[str]) -> float:
        """What the cards score for a seat, over the lifestyles that it may have."""
        points = self.catalogue.points
        return sum([chance * sum(map(points[style].__getitem__, cards)) for style, chance in self.styles[seat].items()])

    def goal_points(self, seat: int) -> int:
        return sum([self.catalogue.goals[goal.id].points for goal in self.view.goals if goal.taken_by == seat])

    def chance_to_win_later(self) -> float:
        own = self.prospects[self.seat]
        return 1 / sum(exp(min(50.0, (prospect - own) / self.spread)) for prospect in self.prospects)

    def chance_to_win_now(self, gain: float) -> float:
        """If the game ended with this turn, in which the seat scored `gain` more."""
        points, stories, won = self.catalogue.points, self.view.stories, 0.0
        own = (self.view.score or 0) + gain
        for deal, chance in self.odds.items():
            best = max(self.goal_points(r) + sum(map(points[deal[r]].__getitem__, stories[r])) for r in self.rivals)
            won += chance * ((own > best) + (own == best) / 2)
        return won

    def goals_if_drawn(self, count: int) -> float:
        """This and the methods below give the points by which a change would shift the races for the goals."""
        return sum(
            self._shift(goal, {self.seat: self._contenders[goal.id][self.seat]._replace(unknown=count)})
            for goal in self.open_goals
        )

    def goals_if_lost(self, card: Card) -> float:
        held = [other for other in self._held[self.seat] if other is not card]
        return self._with_hand(card, held, played=False)

    def goals_if_gained(self, card: Card) -> float:
        return self._with_hand(card, [*self._held[self.seat], card], played=False)

    def goals_if_played(self, card: Card) -> float:
        held = [other for other in self._held[self.seat] if other is not card]
        return self._with_hand(card, held, played=True)

    def goals_if_found(self, card: Card) -> float:
        return self._with_hand(card, self._held[self.seat], played=True)

    def goals_if_taken(self, card: Card, owner: int, holder: int | None, thief: int | None) -> float:
        """The card leaves the owner's story for the hand of `holder`, the story of `thief`, or neither."""
        total, cards = 0.0, self.catalogue.cards
        rest = Icons.of([icon for name in self.view.stories[owner] if name != card.id for icon in cards[name].icons])
        for goal in self.open_goals:
            wanted = self.catalogue.goals[goal.id].icons
            if not _helps(card, wanted):
                continue
            held = [*self._held[owner], card] if holder == owner else self._held[owner]
            changed = {owner: self._contender(owner, rest.lack(self.catalogue.goal_cards[goal.id].icons), held)}
            if thief is not None:
                changed[thief] = self._contender(thief, lacking(goal.missing[thief], card.icons), self._held[thief])
            total += self._shift(goal, changed)
        return total

    def _with_hand(self, card: Card, held: list[Card], played: bool) -> float:
        total, seat = 0.0, self.seat
        for goal in self.open_goals:
            missing = goal.missing[seat]
            if _helps(card, missing):
                contender = self._contender(seat, lacking(missing, card.icons) if played else missing, held)
                total += self._shift(goal, {seat: contender})
        return total

    def _shift(self, goal: GoalStanding, changed: dict[int, Contender]) -> float:
        curves = self._curves[goal.id].copy()
        for seat, contender in changed.items():
            curves[seat] = self._curve(contender)
        race = self._races[goal.id] if changed.keys() == {self.seat} else self._race(curves)
        return self.catalogue.goals[goal.id].points * (race.edge(curves[self.seat]) - self._edges[goal.id])

    def _usable(self, seat: int) -> list[Card]:
        """The cards known to be in a hand, but for those whose need nothing in sight can meet."""
        cards = self.catalogue.cards
        if seat != self.seat:
            return [cards[name] for name in self.view.known[seat]]
        within_reach = self.provided.union(map(self.catalogue.provides.__getitem__, self.view.hand), [None])
        return [cards[name] for name in self.view.hand if cards[name].needs in within_reach]

    def _contender(self, seat: int, missing: tuple[Icon, ...], held: Iterable[Card]) -> Contender:
        plays = 0
        for card in held:
            left = lacking(missing, card.icons)
            plays += left != missing
            missing = left
        view = self.view
        unknown = 0 if seat == self.seat else view.hand_sizes[seat] - len(view.known[seat])
        return Contender(missing, plays, round(unknown * self.tuning.backlog), view.salaries[seat])

    def _curve(self, contender: Contender) -> Curve:
        return curve(contender, self.supply, len(self.unseen), max(1, round(self.turns)))

    def _race(self, curves: list[Curve]) -> GoalRace:
        return GoalRace([curves[rival] for rival in self.rivals], [self.threats[rival] for rival in self.rivals])

    def _prospect(self, seat: int) -> float:
        view, tuning = self.view, self.tuning
        turns = self.turns + (seat == self.seat) / 2
        turn_worth = self.turn_worth(view.salaries[seat])
        in_hand = min(turns, view.hand_sizes[seat] * tuning.backlog) * (tuning.card - turn_worth)
        return self.points(seat, view.stories[seat]) + self.goal_points(seat) + turns * turn_worth + in_hand

    def _threats(self) -> list[float]:
        """Each rival's share of the danger: a point that it loses is worth that much to this seat."""
        best = max(self.prospects[rival] for rival in self.rivals)
        odds = [0.0 if s == self.seat else exp((p - best) / self.spread) for s, p in enumerate(self.prospects)]
        total = sum(odds)
        return [each / total for each in odds]


def _helps(card: Card, wanted: tuple[Icon, ...]) -> bool:
    return lacking(wanted, card.icons) != wanted
