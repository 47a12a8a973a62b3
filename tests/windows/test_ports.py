import socket

import pytest

from windows.launcher import ports

HERE = {"127.0.0.1"}


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


def test_with_the_last_port_and_all_the_usual_ones_taken_any_free_one_will_do(taken, monkeypatch):
    monkeypatch.setattr(ports, "USUAL", (taken,))
    assert ports.choose(HERE, taken) not in (0, taken)


def test_a_port_that_is_taken_on_just_one_of_the_addresses_is_passed_over(taken):
    assert ports.choose({"127.0.0.2"}, taken) == taken
    assert ports.choose({"127.0.0.2", *HERE}, taken) != taken


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"0", b"70000"])
def test_a_damaged_note_of_the_last_port_is_ignored_and_then_replaced(content, tmp_path):
    file = tmp_path / "port"
    file.write_bytes(content)
    assert ports.recall(file) is None
    ports.remember(file, 18000)
    assert ports.recall(file) == 18000
