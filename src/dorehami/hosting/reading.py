"""Reading strangers' JSON, within bounds."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from dorehami.hosting import limits
from dorehami.protocol.refusals import Refusal

T = TypeVar("T")

# An unclosed string runs to the end, so that no input makes the search start over.
_STRING = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_DETAIL_LENGTH = 200


def read_json(decoder: msgspec.json.Decoder[T], content: bytes | bytearray) -> T:
    if content.count(b"{") + content.count(b"[") > limits.NESTING and _nesting(content) > limits.NESTING:
        raise Refusal("too_large", f"JSON may be nested {limits.NESTING} deep.")
    try:
        return decoder.decode(content)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal("bad_message", f"{str(error)[:_DETAIL_LENGTH]}.") from None


def _nesting(content: bytes | bytearray) -> int:
    brackets = _STRING.sub(b"", content).translate(None, _NOT_BRACKETS)
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)
