"""Players that are given a view and answer with a move."""
