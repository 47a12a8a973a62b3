import json
import os
import pty
import re
from contextlib import suppress

import pytest

from dorehami import GAMES, new_game, to_json
from dorehami.cli.terminal import plain
from tests.cli.running import assert_one_line, run, spawn
from tests.games.conformance.walks import walk


def recorded(name, folder):
    game = new_game(name, seed=2)
    for _ in walk(game, 2):
        pass
    (folder / "game.json").write_text(json.dumps(to_json(game.record())))
    return game, folder / "game.json"


@pytest.mark.parametrize("name", GAMES)
def test_a_record_is_told_from_the_deal_to_the_result_from_a_file_or_a_pipe(name, tmp_path):
    game, file = recorded(name, tmp_path)
    ran = run("replay", file)
    assert (ran.code, ran.err) == (0, "")
    assert all(f"Player {number} sees:" in ran.out for number in range(1, game.players + 1))
    scores = ", ".join(f"Player {number}: {score}" for number, score in enumerate(game.result.scores, 1))
    assert ran.out.endswith(f"Scores: {scores}.\n")
    assert run("replay", "-", typed=file.read_text()) == ran


def test_one_players_side_of_it_holds_no_other_hand(tmp_path):
    _, file = recorded("life", tmp_path)
    assert set(re.findall(r"(Player \d) gets", run("replay", file).out)) == {"Player 1", "Player 2", "Player 3"}
    assert set(re.findall(r"(Player \d) gets", run("replay", file, "--player", 2).out)) == {"Player 2"}
    assert_one_line(run("replay", file, "--player", 4), 2, "no player 4")


def test_a_terminal_steps_on_at_each_enter(tmp_path):
    _, file = recorded("life", tmp_path)

    def told(keys):
        keyboard, terminal = pty.openpty()
        with spawn("replay", file, stdin=terminal, stdout=terminal) as process:
            os.close(terminal)
            os.write(keyboard, keys)
            text = b""
            with suppress(OSError):  # Linux's way to say that the other end has closed.
                while chunk := os.read(keyboard, 4096):
                    text += chunk
        os.close(keyboard)
        assert process.returncode == 0
        return text.decode()

    assert len(re.findall(r"Player \d (draws|plays)", told(b"\n\nquit\n"))) == 2
    assert "Scores:" in told(b"view\nend\n")


def test_a_record_that_goes_wrong_late_shows_nothing_but_the_fault(tmp_path):
    game, file = recorded("clue", tmp_path)
    record = to_json(game.record())
    file.write_text(json.dumps(record | {"history": [*record["history"], record["history"][-1]]}))
    assert_one_line(run("replay", file), 1, "The game is over")


def test_what_is_not_a_record_is_named(tmp_path):
    (tmp_path / "photo").write_bytes(b"\xff\xd8\xff")
    assert_one_line(run("replay", tmp_path / "photo"), 1, "not a game record")
    assert_one_line(run("replay", tmp_path / "absent"), 1, "No such file")
    assert_one_line(run("replay", tmp_path), 1, "Is a directory")
    assert_one_line(run("replay", "/dev/zero"), 1, "at most 32 MB")


@pytest.mark.parametrize("title", ["\x1b[2J\x1b]0;hi\x07", "\x9b31m\u202eevil", "[bold red]Cat[/] :cat:"])
def test_a_strangers_text_stays_text(title, tmp_path):
    game, file = recorded("life", tmp_path)
    record = to_json(game.record())
    for card in record["options"]["deck"]["cards"]:
        card["title_en"] = title
    for strange in (record, record | {"options": {title: 1}}):
        file.write_text(json.dumps(strange))
        ran = run("replay", file)
        assert not set("\x1b\x07\x9b\u202e") & set(ran.out + ran.err)
        assert title != plain(title) or title in ran.out + ran.err


def test_half_spaces_and_emoji_are_kept():
    assert plain("شب\u200cپره 👩\u200d🚀\tو\nسرنخ") == "شب\u200cپره 👩\u200d🚀 و سرنخ"
