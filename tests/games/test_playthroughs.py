import json

import pytest

from dorehami import GAMES, replay, to_json
from dorehami.games.history import FORMAT_VERSION
from tests.games.playthroughs import RECORDED, playthrough


@pytest.mark.parametrize("name", GAMES)
def test_a_seeded_game_goes_as_it_was_recorded(name):
    recorded = (RECORDED / f"{name}.txt").read_text(encoding="utf-8")
    advice = "If the change is meant, run: python -m tests.games.playthroughs"
    assert playthrough(name)[0].splitlines() == recorded.splitlines(), advice


@pytest.mark.parametrize("file", sorted(RECORDED.glob("*.json")), ids=lambda file: file.stem)
def test_a_record_that_was_kept_replays_to_the_result_that_it_had(file):
    kept = json.loads(file.read_bytes())
    assert to_json(replay(kept["record"]).result) == kept["result"]


@pytest.mark.parametrize("name", GAMES)
def test_a_record_of_todays_format_is_kept(name):
    assert (RECORDED / f"{name}.format-{FORMAT_VERSION}.json").exists()
