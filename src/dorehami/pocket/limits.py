"""Where a phone that hosts differs from a server."""

GRACE_SECONDS = 120
"""Longer than a server's, since a guest cannot come back until the host has noticed and shown a code."""

GUEST_TEXT_BYTES = 48 * 1024 * 1024
"""The longest text that a guest takes from its host. It has room for a family's file in base64."""
