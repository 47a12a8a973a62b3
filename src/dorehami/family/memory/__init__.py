"""What a family remembers: its games, standings, records and album."""
