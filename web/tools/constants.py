"""Writes the values that the client shares with Python into src/generated/constants.ts."""

import json
from pathlib import Path

from dorehami.bots.contract import LEVELS
from dorehami.family.file.limits import FILE_BYTES
from dorehami.hosting import limits as host_limits
from dorehami.pocket import limits as pocket_limits
from dorehami.protocol import limits, requests
from dorehami.runner.races import COUNTDOWN_SECONDS
from dorehami.runner.timing import CALM

CONSTANTS = {
    "CALM_RACE_SECONDS": CALM.race_seconds,
    "CALM_STRETCH": CALM.stretch,
    "CHAT_LENGTH": limits.CHAT_LENGTH,
    "COUNTDOWN_SECONDS": COUNTDOWN_SECONDS,
    "DECK_NAME_LENGTH": limits.DECK_NAME_LENGTH,
    "FAMILY_FILE_BYTES": FILE_BYTES,
    "GUEST_TEXT_BYTES": pocket_limits.GUEST_TEXT_BYTES,
    "HEAVY_REQUESTS_AT_ONCE": host_limits.HEAVY_REQUESTS_AT_ONCE,
    "KNOWN_FAMILIES": host_limits.KNOWN_FAMILIES,
    "LARGEST_COUNT": requests.LARGEST_COUNT,
    "LEVELS": LEVELS,
    "LINKS_PER_MEMBER": limits.LINKS_PER_MEMBER,
    "MESSAGE_BYTES": host_limits.MESSAGE_BYTES,
    "NAME_LENGTH": limits.NAME_LENGTH,
    "PORTRAITS": limits.PORTRAITS,
    "POCKET_GRACE_SECONDS": pocket_limits.GRACE_SECONDS,
    "PROTOCOL_VERSION": requests.PROTOCOL_VERSION,
    "SERIALS": limits.SERIALS,
    "SIDE_TABLES": limits.SIDE_TABLES,
    "UNSENT_BYTES": host_limits.UNSENT_BYTES,
    "UPDATE_AGES": requests.UPDATE_AGES,
}


def declaration(name: str, value: object) -> str:
    return f"export const {name} = {json.dumps(value)}{' as const' if isinstance(value, tuple) else ''};\n"


if __name__ == "__main__":
    file = Path(__file__).parents[1] / "src" / "generated" / "constants.ts"
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(declaration(name, value) for name, value in CONSTANTS.items()), encoding="utf-8")
