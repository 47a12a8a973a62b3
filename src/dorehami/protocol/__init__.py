"""What a client and a table say to each other: requests, messages, refusals, their limits and their schema."""
