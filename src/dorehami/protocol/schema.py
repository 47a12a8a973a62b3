"""The protocol as JSON Schema: one document for the table, and one for each game.

`python -m dorehami.protocol.schema FOLDER` writes them, and the client's types are generated from them.
"""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from dorehami.coaching.registry import chronicle_for, coach_for, daily_for, hints_for
from dorehami.games.contract import COMMON_REFUSALS
from dorehami.games.errors import DeckProblem
from dorehami.games.registry import GAMES, game_class, order_book
from dorehami.protocol.family import AnyFamilyRequest, FamilyAnswer
from dorehami.protocol.messages import Message
from dorehami.protocol.refusals import REFUSALS
from dorehami.protocol.requests import AnyRequest, NewTable
from dorehami.protocol.review import Review

SCHEMAS = ("table", *GAMES)


def schema(name: str) -> dict[str, Any]:
    if name == "table":
        roots = {
            "AnyRequest": AnyRequest,
            "Message": Message,
            "AnyFamilyRequest": AnyFamilyRequest,
            "FamilyAnswer": FamilyAnswer,
        }
        return _document(name, roots, [NewTable, Review, DeckProblem], {**REFUSALS, **COMMON_REFUSALS})
    rules = game_class(name)
    roots = {"Move": rules.move_type, "Event": rules.event_type}
    coach, daily = coach_for(name), daily_for(name)
    answers = [*(coach.answer_types if coach else ()), *([daily.puzzle_type] if daily else ())]
    if hints := hints_for(name):
        answers.append(hints.reason_type)
    if (chronicle := chronicle_for(name)) and chronicle.album:
        answers.append(chronicle.album.card_type)
    if book := order_book(name):
        answers.append(book.orders_type)
    return _document(name, roots, [rules.view_type, rules.options_type, *answers], rules.refusals)


def _document(
    title: str, unions: Mapping[str, Any], structs: Sequence[Any], refusals: Mapping[str, str]
) -> dict[str, Any]:
    roots, definitions = msgspec.json.schema_components([*unions.values(), *structs])
    definitions |= dict(zip(unions, roots, strict=False))
    definitions["Reason"] = {"enum": list(refusals), "description": "Why a request can be refused."}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, "$defs": definitions}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for part in sys.argv[2:] or SCHEMAS:
        (folder / f"{part}.json").write_bytes(msgspec.json.format(msgspec.json.encode(schema(part))))
