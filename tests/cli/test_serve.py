import errno
import socket
from types import SimpleNamespace

import pytest
import segno

from dorehami.cli.serve import _announce
from dorehami.server import addresses, running
from dorehami.server.settings import CannotServe
from tests.cli.running import Ran, assert_one_line, run, spawn
from tests.server.inside import Inside
from tests.server.sites import made_up_site
from tests.servers import Server, clean_environment


def refused(tmp_path, *flags):
    with spawn(
        "--host", "127.0.0.1", "--port", 0, "--data", tmp_path / "data", *flags, env=clean_environment()
    ) as process:
        try:
            out, err = process.communicate(timeout=90)
        finally:
            process.kill()
    return Ran(process.returncode, out, err)


@pytest.mark.parametrize("flag", ["--port", "--metrics-port"])
def test_a_taken_port_gets_one_line(tmp_path, flag):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_one_line(
            refused(tmp_path, flag, port),
            1,
            f"Port {port} is already in use. Stop what uses it, or choose another with {flag}.",
        )


@pytest.mark.parametrize(
    ("platform", "port", "advice"),
    [
        ("linux", 80, "Choose one above 1023 with --port"),
        ("win32", 8000, "reserved port 8000, often for Hyper-V.* --port 18000"),
        ("win32", 60_000, "--port 40000"),
    ],
)
def test_a_forbidden_port_gets_the_advice_that_fits_the_system(monkeypatch, platform, port, advice):
    def forbid(*_, **__):
        raise OSError(errno.EACCES, "Python's errno for WinError 10013 too")

    monkeypatch.setattr(socket, "create_server", forbid)
    monkeypatch.setattr(running, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(CannotServe, match=advice):
        running._listen("127.0.0.1", port)


def test_a_data_folder_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert_one_line(refused(tmp_path, "--data", tmp_path / "file/data"), 1, "Choose another data folder")


def test_a_second_server_on_the_same_file_gets_one_line(tmp_path):
    with Inside(tmp_path) as first:
        assert_one_line(refused(tmp_path), 1, "Another Dorehami server")
        assert first.request("/readyz")[0] == 200


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--port", "65536"),
        ("--pace", "-1"),
        ("--pace", "nan"),
        ("--keep-tables", "inf"),
        ("--public-url", "cards.example"),
        ("--public-url", "https://cards.example/play?now"),
        ("--public-url", "https://cards.example//play"),
        ("--public-url", "https://cards.example/a/%2e%2e/play"),
        ("--public-url", "https://cards.example/%ff"),
        ("--trusted-proxies", "nginx"),
        ("--operator-key", "short"),
        ("--operator-key", "a key with spaces in it"),
    ],
)
def test_a_bad_setting_is_named(flag, value):
    assert_one_line(run("serve", flag, value), 2, flag)


def test_a_setting_comes_from_the_environment_unless_a_flag_gives_it(tmp_path):
    env = {"DOREHAMI_PUBLIC_URL": "HTTPS://Cards.Example/", "DOREHAMI_DATA": str(tmp_path / "unused")}
    with Server(tmp_path, env=env) as server:
        assert "On phones, open https://cards.example\n" in server.output
    assert not (tmp_path / "unused").exists()


def test_a_path_is_printed_as_a_browser_writes_it_and_the_site_comes_from_the_environment(tmp_path):
    env = {"DOREHAMI_PUBLIC_URL": "https://cards.example/Our/بازی/", "DOREHAMI_SITE": str(made_up_site(tmp_path))}
    path = "/Our/%D8%A8%D8%A7%D8%B2%DB%8C/"
    with Server(tmp_path, env=env) as server:
        assert f"On phones, open https://cards.example{path}\n" in server.output
        assert f"open https://cards.example{path}#key=" in server.output
        assert server.request(f"{path}pocket/")[0] == 200


def test_an_operator_key_that_was_given_is_not_printed(tmp_path):
    with Server(tmp_path, env={"DOREHAMI_OPERATOR_KEY": "one-key-for-every-server"}) as server:
        assert "/#key=YOUR-OPERATOR-KEY" in server.output
        assert "one-key-for-every-server" not in server.output


def announced(monkeypatch, capsys, host, urls):
    monkeypatch.setattr(addresses, "phone_urls", lambda host, port: urls)
    _announce(host, 8000, None, "a-key")
    return capsys.readouterr().out


def test_the_host_is_shown_the_best_address_its_qr_code_the_others_and_what_may_be_in_the_way(monkeypatch, capsys):
    shown = announced(monkeypatch, capsys, "0.0.0.0", ["http://192.168.1.5:8000", "http://10.0.0.5:8000"])
    for words in ("open http://192.168.1.5:8000", "http://10.0.0.5:8000", "firewall", "mobile data"):
        assert words in shown
    lines = [line for line in shown.splitlines() if line.startswith("█")]
    dark = [[block not in light for block in line[2:-2]] for line in lines for light in ("█▀", "█▄")]
    assert dark[2:-3] == [list(map(bool, row)) for row in segno.make_qr("http://192.168.1.5:8000").matrix]


@pytest.mark.parametrize(
    ("host", "words"), [("0.0.0.0", "start a hotspot on a phone"), ("127.0.0.1", "leave out --host")]
)
def test_with_no_address_for_phones_the_host_is_told_what_to_do(monkeypatch, capsys, host, words):
    assert words in announced(monkeypatch, capsys, host, [])
