"""Games among bots with nobody watching: one match, tournaments, and bots of one's own."""
