"""Reading strangers' JSON, within bounds."""

from typing import TypeVar

import msgspec

from dorehami.hosting import limits
from dorehami.protocol.nesting import is_nested_beyond
from dorehami.protocol.refusals import Refusal

T = TypeVar("T")

_DETAIL_LENGTH = 200


def read_json(decoder: msgspec.json.Decoder[T], content: bytes | bytearray) -> T:
    if is_nested_beyond(content, limits.NESTING):
        raise Refusal("too_large", f"JSON may be nested {limits.NESTING} deep.")
    try:
        return decoder.decode(content)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal("bad_message", f"{str(error)[:_DETAIL_LENGTH]}.") from None
