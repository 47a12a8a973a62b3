"""How deep a stranger's JSON is nested, found without parsing it."""

import re
from itertools import accumulate

# An unclosed string runs to the end, so that no input makes the search start over.
_STRING = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def is_nested_beyond(content: bytes | bytearray, depth: int) -> bool:
    if content.count(b"{") + content.count(b"[") <= depth:
        return False
    brackets = _STRING.sub(b"", content).translate(None, _NOT_BRACKETS)
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0) > depth
