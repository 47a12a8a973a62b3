from configparser import ConfigParser
from pathlib import Path

from dorehami.cli import USAGE_ERROR


def test_systemd_keeps_trying_while_the_database_is_away_but_not_after_a_mistake_in_the_settings():
    unit = ConfigParser(strict=False, interpolation=None)
    unit.read(Path(__file__).parents[2] / "deploy/dorehami.service")
    assert unit["Service"]["Restart"] == "on-failure"
    # systemd reads the limit from this section only. By default it gives up after 5 starts in 10 seconds.
    assert unit["Unit"].getint("StartLimitIntervalSec") == 0
    assert unit["Service"].getint("RestartPreventExitStatus") == USAGE_ERROR
