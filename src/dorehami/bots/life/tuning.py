"""The numbers of the hard bot's judgement. Worths are in points."""

from msgspec import Struct


class Tuning(Struct, frozen=True):
    card: float = 31.0
    """An unseen card, once it is played."""
    curiosity: float = 0.4
    """A card drawn early, beyond its worth: salaries and goal icons are found sooner."""
    spare: float = 1.9
    """A card that will not be played, for paying with."""
    payment: float = 5.3
    """Each card that a house will cost."""
    salary: float = 1.1
    """Scales a pay rise, which also brings goals nearer and leaves rivals fewer cards."""
    haste: float = 6.4
    """Getting a pay rise, or the degree for one, a turn sooner."""
    foundation: float = 8.1
    """A first degree or house, for the cards not yet drawn that will need it."""
    goal: float = 1.4
    """Scales a change in the chances of the goals."""
    certainty: float = 18.0
    """Taking a goal now, before an event can break up the story that reaches it."""
    urgency: float = 0.42
    """Scales being a turn earlier in the race for a goal."""
    eagerness: float = 0.18
    """Scales the goal icons that a draw may bring; most would have come with a later one."""
    waste: float = 3.9
    """Drawing past the hand limit, for each card, beyond the worth of the card that is lost."""
    spite: float = 0.38
    """Scales a rival's loss."""
    forfeit: float = 11.0
    """A rival's worst card."""
    patience: float = 16.0
    """What an event that takes a card can expect if it is kept for a better moment."""
    hope: float = 23.0
    """What an event that takes a discard can expect from the cards still to be discarded."""
    insurance: float = 41.0
    """What Insurance can expect to save later."""
    backlog: float = 0.67
    """The share of a rival's hand that it will play before it draws again."""
    caution: float = 1.6
    """Turns taken off the forecast of how many are left."""
    doubt: float = 0.8
    """The spread of that forecast."""
    finish: float = 0.57
    """Scales the chance that the last goal ends the game before the draw pile does."""
