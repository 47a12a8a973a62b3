"""Showing strangers' text in a terminal."""

import re

# Control codes drive the terminal, direction marks turn the text around them, and a lone surrogate cannot be encoded.
# Half-spaces and the joiner of emoji are not among these.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """The text as one line that a terminal can only show."""
    return UNSAFE.sub(lambda found: " " if found[0].isspace() else "", text)


def say(*texts: str) -> None:
    """Print each text, made plain line by line."""
    for text in texts:
        print(*map(plain, text.split("\n")), sep="\n")
