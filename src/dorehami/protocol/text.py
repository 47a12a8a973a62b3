"""What people type: names, chat and table codes."""

import re
import unicodedata
from collections.abc import Iterable
from random import Random

from dorehami.protocol import limits
from dorehami.protocol.refusals import Refusal

CODE_LENGTHS = range(6, 11)

# Half-spaces, and the joiners and tags that hold an emoji together, are the only invisible characters with a use here.
_KEPT_INVISIBLE = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Letters and symbols that are drawn as nothing: the Hangul fillers and the empty Braille cell.
_BLANK = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")
# Marks that only change how another letter is drawn, such as the variation selectors.
_SELECTORS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# The tatweel, which stretches a word, and the Arabic vowel marks.
_ORNAMENTS = re.compile("[\u0640\u064b-\u0655\u0670]")
# Each letter of an Arabic or Urdu keyboard, with the Persian one that it is typed for.
_AS_PERSIAN = {
    ord(letter): persian
    for persian, letters in {"ی": "يىېئ", "ک": "كڪ", "ه": "ةۀەھہ", "ا": "أإٱ", "و": "ؤ"}.items()
    for letter in letters
}
_PERSIAN_DIGITS = {ord("0") + digit: 0x06F0 + digit for digit in range(10)}
_LINK = re.compile(r"/t/([^/?#]*)", re.IGNORECASE)


def clean(text: str) -> str:
    """One line with no control codes, and nothing that could turn the text around it."""
    kept = (
        letter
        for letter in " ".join(_BLANK.sub(" ", text).split())
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or _KEPT_INVISIBLE.match(letter)
    )
    line = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    return line if _visible(line) else ""


def name_key(name: str) -> str:
    """The same for names that look alike, whichever keyboard typed them."""
    letters = _ORNAMENTS.sub("", _visible(unicodedata.normalize("NFKC", name))).casefold().translate(_AS_PERSIAN)
    return "".join([str(unicodedata.decimal(letter, letter)) for letter in letters])


def _visible(text: str) -> str:
    return "".join(_SELECTORS.sub("", _KEPT_INVISIBLE.sub("", text)).split())


def read_name(text: str) -> str:
    name = _bounded(text, limits.NAME_LENGTH, "name_too_long").strip("\u200c ")
    return name if name_key(name) else ""


def numbered_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it is taken. A Persian name gets Persian digits."""
    keys, free, number = {name_key(other) for other in taken}, name, 1
    while name and name_key(free) in keys:
        number += 1
        digits = str(number) if name.isascii() else str(number).translate(_PERSIAN_DIGITS)
        free = f"{name[: limits.NAME_LENGTH - len(digits) - 1].rstrip()} {digits}"
    return free


def read_chat(text: str) -> str:
    if line := _bounded(text, limits.CHAT_LENGTH, "chat_too_long"):
        return line
    raise Refusal("empty_text")


def _bounded(text: str, limit: int, reason: str) -> str:
    if len(text) > 4 * limit or len(line := clean(text)) > limit:
        raise Refusal(reason)
    return line


def new_code(random: Random, collisions: int = 0) -> str:
    """Digits are easy to say in any language. Codes grow longer as the short ones fill up."""
    length = min(CODE_LENGTHS[0] + collisions, CODE_LENGTHS[-1])
    return str(random.randrange(10 ** (length - 1), 10**length))


def read_code(typed: str) -> str | None:
    """A code in any script's digits, with any spaces, dashes or marks, or in a pasted link."""
    typed = "".join(letter for letter in typed if unicodedata.category(letter) != "Cf").strip()
    if link := _LINK.search(typed):
        typed = link[1].split(" ")[0] or link[1]
    if any(letter.isalpha() and letter != "\u0640" for letter in typed):
        return None
    code = "".join(str(unicodedata.decimal(letter)) for letter in typed if letter.isdecimal())
    return code if len(code) in CODE_LENGTHS else None
