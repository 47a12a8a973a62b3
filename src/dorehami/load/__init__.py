"""Crowds of made-up players, for measuring a server on this machine."""
