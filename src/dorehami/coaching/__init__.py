"""What teaches a game: lessons, advice in play, and reviews afterwards."""
