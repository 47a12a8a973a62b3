"""A family's word to one of its tables that someone is a member. The client carries it, so it is signed."""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Literal

import msgspec
from msgspec import Struct

from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.letters import Tie

VOUCHER_SECONDS = 600

Use = Literal["join", "add_guest"]


class Voucher(Struct, frozen=True, array_like=True):
    use: Use
    relative: str
    formerly: str | None
    """The id that the table knows them by, if they have been merged since."""
    name: str
    portrait: int
    phone: str
    """The one that asked for it, as the family knows it."""
    lapses: float
    places: int | None = None
    """How many more members the family has room for."""


def sign(voucher: Voucher, tie: Tie, token_hash: str) -> str:
    """It is good only at this table, on a link with this token."""
    body = urlsafe_b64encode(msgspec.json.encode(voucher)).decode()
    return f"{body}.{_signature(body, tie, token_hash)}"


def read_voucher(signed: str, use: Use, tie: Tie | None, token_hash: str, date: float) -> Voucher:
    body, _, signature = signed.partition(".")
    if tie is None or not signed.isascii() or not hmac.compare_digest(signature, _signature(body, tie, token_hash)):
        raise Refusal("bad_voucher")
    voucher = msgspec.json.decode(urlsafe_b64decode(body), type=Voucher)
    if voucher.use != use or date > voucher.lapses:
        raise Refusal("bad_voucher")
    return voucher


def _signature(body: str, tie: Tie, token_hash: str) -> str:
    return hmac.new(tie.key.encode(), f"{token_hash} {body}".encode(), "sha256").hexdigest()
