"""Writes the values that the client shares with Python into src/generated/constants.ts."""

import json
from pathlib import Path

from dorehami.bots.contract import LEVELS
from dorehami.protocol import limits, requests
from dorehami.runner.races import COUNTDOWN_SECONDS

CONSTANTS = {
    "CHAT_LENGTH": limits.CHAT_LENGTH,
    "COUNTDOWN_SECONDS": COUNTDOWN_SECONDS,
    "DECK_NAME_LENGTH": limits.DECK_NAME_LENGTH,
    "LARGEST_COUNT": requests.LARGEST_COUNT,
    "LEVELS": LEVELS,
    "NAME_LENGTH": limits.NAME_LENGTH,
    "PROTOCOL_VERSION": requests.PROTOCOL_VERSION,
    "UPDATE_AGES": requests.UPDATE_AGES,
}


def declaration(name: str, value: object) -> str:
    return f"export const {name} = {json.dumps(value)}{' as const' if isinstance(value, tuple) else ''};\n"


if __name__ == "__main__":
    file = Path(__file__).parents[1] / "src" / "generated" / "constants.ts"
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(declaration(name, value) for name, value in CONSTANTS.items()), encoding="utf-8")
