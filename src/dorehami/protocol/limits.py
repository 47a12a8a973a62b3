"""The bounds of one table. Each is well above what a family uses."""

NAME_LENGTH = 30
CHAT_LENGTH = 300
DECK_NAME_LENGTH = 255
CHAT_LINES_KEPT = 50
MEMBERS = 40
"""People with a name, seated or not, and bots."""
SPECTATORS = 100
"""Links that belong to no member."""
LINKS_PER_MEMBER = 5
"""One more closes that member's oldest, so dead sockets never lock anyone out."""
MOVES_PER_SEAT = 10_000
"""In one game, which is held in memory whole and replayed at each load. Past it only a stand-in moves there."""
PORTRAITS = 30
HOST_STALL_SECONDS = 180
"""A host who keeps the game waiting this long loses the role, or nobody could call a stand-in for them."""
TICKET_SECONDS = 600
CLAIMS = 20
"""Browsers that wait to be let in as a member."""
OBJECTION_SECONDS = 15
"""A member who is still connected has this long to say no to a claim."""
SERIALS = 1_000_000
"""Games' serials begin again at 0 here."""
PAST_GAMES_KEPT = 12
SIDE_TABLES = MEMBERS // 2
"""There can be no more, since no game has fewer than two seats."""
SEATINGS_KEPT = 100
"""Side tables whose people are remembered, so that the next deal can mix them."""
LINE_KEYS_KEPT = 4
"""For each member, to know a line of chat that is sent again."""
