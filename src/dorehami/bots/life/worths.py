"""What a card is worth to one seat: in its hand, in its story, and taken from a rival's."""

from dorehami.bots.life.outlook import Outlook
from dorehami.games.life.cards import DISCARD_PILE_EFFECTS, HAND_LIMIT, WINDFALL, Card
from dorehami.games.life.events import Announced

LONG_WAY_OFF = 12
"""With this many turns left, whatever is worth waiting for has time to come."""


class Worths:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.view, self.seat, self.tuning = outlook, outlook.view, outlook.seat, outlook.tuning
        self.cards = outlook.catalogue.cards
        self.hand = [self.cards[name] for name in self.view.hand]
        self.salary = self.view.salaries[self.seat]
        self.turn = outlook.turn_worth(self.salary)
        self.time = min(1.0, outlook.turns / LONG_WAY_OFF)
        self._played = {card.id: self._in_story(card, -outlook.goals_if_lost(card)) for card in self.hand}

    def played_now(self, card: Card) -> float:
        """A card of the hand that goes into the story."""
        hurry = self._rise(card) > 0 or any(self._rise(other) for other in self._waiting_for(card))
        sooner = self.tuning.urgency * self.outlook.goals_if_played(card)
        return self._played[card.id] + self._opens(card) + sooner + self.tuning.haste * self.time * hurry

    def kept(self, card: Card) -> float:
        """A card of the hand, on the turn that will be spent on it."""
        return self._kept_event(card) if card.effect else self._later(card, self._played[card.id])

    def recovered(self, card: Card) -> float:
        return self._later(card, self._in_story(card, self.outlook.goals_if_gained(card)))

    def found(self, card: Card) -> float:
        """A discard that goes straight into the story."""
        for_goals = self.outlook.goals_if_found(card)
        return (
            self._in_story(card, for_goals) + self._opens(card) + self.tuning.haste * self.time * (self._rise(card) > 0)
        )

    def event(self, card: Card, player: int, stakes: dict[int, str]) -> float:
        """What the seat gains by an event, anyone's, that takes a card from the story of each seat in `stakes`."""
        outlook, total = self.outlook, 0.0
        for owner, name in stakes.items():
            taken = self.cards[name]
            comes_back = card.effect == "return" and self.view.hand_sizes[owner] < HAND_LIMIT
            thief = player if card.effect == "steal" else None
            total += self.tuning.goal * outlook.goals_if_taken(taken, owner, owner if comes_back else None, thief)
            total -= self._stake(owner) * self._loss(taken, owner, comes_back)
            if thief is not None:
                rise = self._salary_worth(self.view.salaries[thief], max(taken.salary, self.view.salaries[thief]))
                total += self._stake(thief) * (outlook.points(thief, [name]) + rise)
        return total

    def forfeits(self, targets: list[int]) -> float:
        """What the seat gains when each of the targets discards a card; a small hand has no poor one to spare."""
        sizes = self.view.hand_sizes
        return -sum(self._stake(seat) * self.tuning.forfeit * (1 + 1 / max(1, sizes[seat])) for seat in targets)

    def threat(self, event: Announced) -> float:
        """What the seat stands to lose by an event against it."""
        card = self.cards[event.card]
        if card.effect == "discard":
            return -self.forfeits(list(event.targets))
        return -self.event(card, event.seat, dict(zip(event.targets, event.at_stake, strict=True)))

    def _stake(self, seat: int) -> float:
        return 1.0 if seat == self.seat else -self.tuning.spite * self.outlook.threats[seat]

    def _loss(self, card: Card, owner: int, comes_back: bool) -> float:
        outlook, salary = self.outlook, self.view.salaries[owner]
        loss = outlook.points(owner, [card.id])
        if card.salary == salary > 1:
            rest = [self.cards[name].salary for name in self.view.stories[owner] if name != card.id]
            loss += self._salary_worth(max([1, *rest]), salary)
        if not comes_back:
            return loss
        replay = outlook.turn_worth(salary) + card.cost * self.tuning.payment
        no_time = max(0.0, 1 - outlook.turns / 2)
        return min(loss, replay + no_time * loss)

    def _salary_worth(self, lower: int, higher: int) -> float:
        outlook = self.outlook
        return self.tuning.salary * (outlook.turn_worth(higher) - outlook.turn_worth(lower)) * max(0, outlook.turns - 2)

    def _rise(self, card: Card) -> float:
        return self._salary_worth(self.salary, card.salary) if card.salary > self.salary else 0.0

    def _in_story(self, card: Card, for_goals: float) -> float:
        return card.points(self.view.lifestyle or "family_first") + self.tuning.goal * for_goals + self._rise(card)

    def _waiting_for(self, card: Card) -> list[Card]:
        need = self.outlook.catalogue.provides[card.id]
        return (
            [other for other in self.hand if other.needs == need] if need not in {None, *self.outlook.provided} else []
        )

    def _opens(self, card: Card) -> float:
        """The worth of a first degree or house to the cards that need it."""
        need = self.outlook.catalogue.provides[card.id]
        if need is None or need in self.outlook.provided:
            return 0.0
        waiting = sum(max(0.0, self._played[other.id] - self.turn) for other in self._waiting_for(card))
        return waiting * (1 - self._chance_to_draw(need)) + self.tuning.foundation * self.time

    def _chance_to_draw(self, need: str) -> float:
        outlook = self.outlook
        providers = sum(outlook.catalogue.provides[card.id] == need for card in outlook.unseen)
        share = min(1.0, max(0.0, outlook.turns - 4) * self.salary / (self.salary + 1) / max(1, len(outlook.unseen)))
        return 1 - (1 - share) ** providers

    def _later(self, card: Card, worth: float) -> float:
        worth += self._opens(card) - card.cost * self.tuning.payment
        if card.needs and card.needs not in self.outlook.provided and worth > self.turn:
            return self.turn + (worth - self.turn) * self._chance_to_draw(card.needs) - self.turn * (1 - self.time)
        return worth

    def _kept_event(self, card: Card) -> float:
        tuning = self.tuning
        if card.effect == "insurance":
            # It takes no turn to play.
            return (self.turn + tuning.insurance / 2) * self.time
        if card.effect == "draw":
            return WINDFALL * (tuning.card - self.turn) * self.time
        if card.effect == "discard":
            return tuning.forfeit
        if card.effect in DISCARD_PILE_EFFECTS:
            return self._kept_for_a_discard(card)
        scale = {"steal": 1.5, "return": 0.5}.get(card.effect or "", 1.0)
        return tuning.patience * scale * (0.6 + 0.4 * self.time)

    def _kept_for_a_discard(self, event: Card) -> float:
        """The best discard that it could take now, or the hope of a better one."""
        discards = [self.cards[name] for name in self.view.discards if event.touches(self.cards[name])]
        best = max(map(self.found, discards), default=0.0)
        worth = max(best, self.tuning.hope * self.time)
        # A card that is recovered takes another turn to play.
        return worth if event.effect == "find" else worth - self.turn
