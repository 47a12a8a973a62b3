"""The game at a table: people's moves on their way in, the table's bots, and races over links that go silent."""
