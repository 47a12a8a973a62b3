"""One game in time: its timers, turn clocks and races, and the seats that bots play."""
