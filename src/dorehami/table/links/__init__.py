"""The connections to a table: who is at each, how slow it is, and what it is sent."""
