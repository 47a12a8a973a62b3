"""Measured shares, kept in `results/` until `bots_page.py` draws them."""

from pathlib import Path

import msgspec
from msgspec import Struct

RESULTS = Path(__file__).parent / "results"


class Share(Struct, omit_defaults=True):
    """One bar of a chart: something happened in this share of so many games."""

    label: str
    share: float
    games: int
    mark: float | None = None
    """For a share of wins, the share that each of equal players would get."""
    note: str = ""


class Chart(Struct):
    title: str
    command: str
    shares: list[Share]


def load(topic: str, game: str) -> list[Chart]:
    file = RESULTS / f"{topic}-{game}.json"
    return msgspec.json.decode(file.read_bytes(), type=list[Chart]) if file.exists() else []


def save(topic: str, game: str, chart: Chart) -> None:
    """Keep the chart in the place of any with its title. The topics are ladder, edge, ismcts and balance."""
    charts = {kept.title: kept for kept in load(topic, game)} | {chart.title: chart}
    write(topic, game, list(charts.values()))


def write(topic: str, game: str, figures: object) -> None:
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"{topic}-{game}.json").write_bytes(msgspec.json.format(msgspec.json.encode(figures)) + b"\n")


def show(share: Share) -> None:
    print(f"{share.label}: {share.share:.1%} of {share.games:,} games. {share.note}", flush=True)
