"""The numbers of the hard bot's judgement. Worths are in points."""

from msgspec import Struct


class Tuning(Struct, frozen=True):
    card: float = 22.3
    """An unseen card, once it is played."""
    curiosity: float = 0.3
    """A card drawn early, beyond its worth: salaries and goal icons are found sooner."""
    spare: float = 2.0
    """A card that will not be played, for paying with."""
    payment: float = 6.5
    """Each card that a house will cost."""
    salary: float = 1.5
    """Scales a pay rise, which also brings goals nearer and leaves rivals fewer cards."""
    haste: float = 13.0
    """Getting a pay rise, or the degree for one, a turn sooner."""
    foundation: float = 11.0
    """A first degree or house, for the cards not yet drawn that will need it."""
    goal: float = 0.9
    """Scales a change in the chances of the goals."""
    certainty: float = 15.0
    """Taking a goal now, before an event can break up the story that reaches it."""
    urgency: float = 0.9
    """Scales being a turn earlier in the race for a goal."""
    eagerness: float = 0.17
    """Scales the goal icons that a draw may bring; most would have come with a later one."""
    waste: float = 10.0
    """Drawing past the hand limit, for each card, beyond the worth of the card that is lost."""
    spite: float = 0.8
    """Scales a rival's loss."""
    forfeit: float = 9.5
    """A rival's worst card."""
    patience: float = 32.0
    """What an event that takes a card can expect if it is kept for a better moment."""
    hope: float = 22.0
    """What an event that takes a discard can expect from the cards still to be discarded."""
    insurance: float = 29.0
    """What Insurance can expect to save later."""
    backlog: float = 0.63
    """The share of a rival's hand that it will play before it draws again."""
    caution: float = 1.4
    """Turns taken off the forecast of how many are left."""
    doubt: float = 0.95
    """The spread of that forecast."""
    finish: float = 0.6
    """Scales the chance that the last goal ends the game before the draw pile does."""
