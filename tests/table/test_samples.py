import json

import pytest

from dorehami import replay
from dorehami.table.saved.finished import record_json, review_json
from dorehami.table.saved.state import STATE_VERSION
from tests.table.evening import Evening
from tests.table.samples import FOLDER, SAMPLED_GAMES


@pytest.mark.parametrize("version", range(1, STATE_VERSION + 1))
@pytest.mark.parametrize("game", SAMPLED_GAMES)
def test_what_a_release_stored_opens_whole_and_plays_on(version, game):
    sample = json.loads((FOLDER / f"format-{version}-{game}.json").read_text(encoding="utf-8"))
    evening = Evening(game)
    evening.disk.state, evening.disk.log = sample["state"].encode(), [page.encode() for page in sample["log"]]
    evening.restart()
    mina, omid = evening.host.connect(), evening.phone("Omid")
    assert (mina.view["hand"], mina.legal) == (sample["hand"], sample["legal"])
    assert [[member["name"], member["games"], member["wins"]] for member in mina.room["members"]] == sample["tally"]
    assert (mina.chat[-1]["text"], mina.room["queue"]) == ("بعدی منم 🙂", [3])
    assert [member["name"] for member in mina.room["members"] if member["stand_in"]] == ["Omid"]
    evening.let_bots_finish(mina, omid)

    (finished,) = (content.encode() for content in sample["finished"])
    assert replay(record_json(finished)).is_over
    review = json.loads(review_json(finished))
    assert [player["name"] for player in review["players"]] == ["Mina", "Omid", ""]
    assert [update["view"]["seat"] for update in review["frames"][0]["views"]] == [0, 1, 2, None]
