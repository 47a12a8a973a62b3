"""Tables as each released format stored them, with what their players saw.

`python -m tests.table.samples` writes those of the current format. A sample that has been released is never rewritten.
"""

import json
from pathlib import Path

from dorehami.table.saved.state import STATE_VERSION
from tests.table.evening import Evening

FOLDER = Path(__file__).with_name("stored")
SAMPLED_GAMES = ("clue", "life", "moth")
"""The samples test the stored format, so they are of the games that every release has had."""


def sample_of(game):
    """One game finished and the next begun, with a queue, a chat, a stand-in and the host's settings."""
    options = {"rounds": 1} if game == "moth" else {}
    evening, mina, omid = Evening.playing(game, "Omid", bots=["easy"], settings={"turn_seconds": 2}, options=options)
    evening.let_bots_finish(mina, omid)
    mina.send("start")
    evening.guest("بی‌بی").send("say", text="بعدی منم 🙂")
    evening.wait(15)
    omid.send("stand_in", member=omid.id, wanted=True)
    return {
        "state": evening.disk.state.decode(),
        "log": [page.decode() for page in evening.disk.log],
        "finished": [content.decode() for content in evening.disk.games.values()],
        "hand": mina.view["hand"],
        "legal": mina.legal,
        "tally": [[member["name"], member["games"], member["wins"]] for member in mina.room["members"]],
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in SAMPLED_GAMES:
        text = json.dumps(sample_of(name), ensure_ascii=False, indent=1)
        (FOLDER / f"format-{STATE_VERSION}-{name}.json").write_text(text + "\n", encoding="utf-8")
