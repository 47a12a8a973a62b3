"""The folder of `simulate --records`: a record for each game, and a line for each in `results.jsonl`."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from dorehami.arena.tournament import GameFault, Outcome, Tournament
from dorehami.cli.errors import CommandError
from dorehami.cli.files import cannot_write, write_file
from dorehami.cli.terminal import plain

RESULTS = "results.jsonl"


class ResultLine(Struct, kw_only=True):
    """Lists are by seat, as in the record."""

    number: int
    seed: int
    record: str
    bots: list[str]
    seating: tuple[int, ...]
    winners: list[int] = []
    scores: list[int] | None = None
    seconds: float | None = None
    moves: int | None = None
    fault: str | None = None


class RecordFolder:
    """It replaces no file, and however the run ends, each line is whole and names a whole record."""

    def __init__(self, folder: Path, tournament: Tournament, names: Sequence[str]) -> None:
        self._folder = folder
        self._tournament = tournament
        self._names = [*map(plain, names)]
        self._results = folder / RESULTS
        self._size = 0

    def __enter__(self) -> Self:
        try:
            if os.path.lexists(self._folder) and not self._folder.is_dir():
                raise CommandError(f"{self._folder} is not a folder.")
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._results.exists() or any(self._folder.glob("game-[0-9]*.json")):
                raise CommandError(f"{self._folder} holds the games of another run. Name a new folder, or empty it.")
            self._results.touch(exist_ok=False)
        except OSError as error:
            raise cannot_write(self._folder, error) from None
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            if self._size:
                os.truncate(self._results, self._size)
            else:
                self._results.unlink()

    def keep(self, number: int, outcome: Outcome) -> None:
        line = self._line(number)
        line.winners = [outcome.seating.index(bot) for bot in outcome.winners]
        line.scores = None if outcome.scores is None else [outcome.scores[bot] for bot in outcome.seating]
        line.seconds, line.moves = outcome.seconds, outcome.moves
        self._write(line, outcome.record)

    def keep_fault(self, fault: GameFault) -> Path:
        line = self._line(fault.number)
        line.fault = plain(str(fault))
        self._write(line, fault.record)
        return self._folder / line.record

    def _line(self, number: int) -> ResultLine:
        seating = self._tournament.seating(number)
        return ResultLine(
            number=number + 1,
            seed=self._tournament.seed,
            record=f"game-{number + 1:06}.json",
            bots=[self._names[bot] for bot in seating],
            seating=seating,
        )

    def _write(self, line: ResultLine, record: bytes) -> None:
        try:
            write_file(self._folder / line.record, record + b"\n")
            self._append(msgspec.json.encode(line) + b"\n")
        except CommandError as error:
            kept = ", but the games before it are" if self._size else ""
            raise CommandError(f"{error} Game {line.number} of seed {line.seed} is not kept{kept}.") from None

    def _append(self, text: bytes) -> None:
        try:
            with self._results.open("ab") as opened:
                opened.write(text)
        except OSError as error:
            raise cannot_write(self._results, error) from None
        self._size += len(text)
