"""tsc holds each Persian catalogue to the shape of the English one. These are the checks that types cannot make."""

import re
from pathlib import Path

import pytest

from dorehami.protocol.schema import SCHEMAS, schema

SOURCES = Path(__file__).parents[2] / "web" / "src"


def catalogue(part, language):
    folder = SOURCES / "words" if part == "table" else SOURCES / "games" / part
    files = [path for path in folder.rglob("*.ts*") if language in (path.stem, path.parent.name)]
    return "\n".join(path.read_text(encoding="utf-8") for path in files)


@pytest.mark.parametrize("language", ["fa", "en"])
@pytest.mark.parametrize("part", SCHEMAS)
def test_every_reason_for_a_refusal_has_its_words(part, language):
    keys = set(re.findall(r"(\w+):\s", catalogue(part, language)))
    assert set(schema(part)["$defs"]["Reason"]["enum"]) - keys == set()


@pytest.mark.parametrize("part", SCHEMAS)
def test_persian_has_its_own_letters_and_digits_and_its_half_spaces(part):
    persian = catalogue(part, "fa")
    assert "ی" in persian
    assert re.findall(r".{0,20}(?:[يك٠-٩]|\bن?می [ا-ی]|[ا-ی] های?\b).{0,20}", persian) == []


def test_no_emoji_is_left_to_the_phones_own_font():
    emoji = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\ufe0f]")
    sources = [path for path in SOURCES.rglob("*") if path.suffix in (".ts", ".tsx", ".css")]
    assert [path for path in sources if emoji.search(path.read_text(encoding="utf-8"))] == []
