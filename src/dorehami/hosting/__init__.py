"""What a server and a phone that hosts have in common: the limits on strangers, and the slow requests."""
