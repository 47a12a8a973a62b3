"""The people at a table: who sits where, who is here, and who may do what."""
