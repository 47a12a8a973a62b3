"""People who outlast a table: a family's members, its games and its standings."""
