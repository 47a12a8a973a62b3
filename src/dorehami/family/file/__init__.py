"""A family's file: writing it, checking it, and taking in what it holds."""

from dorehami.family.file.reading import ReadFile, read_file
from dorehami.family.file.taking_in import take_in
from dorehami.family.file.writing import write_file

__all__ = ["ReadFile", "read_file", "take_in", "write_file"]
