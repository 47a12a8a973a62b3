"""What is stored of a table: its state, the log of its game, and finished games."""
