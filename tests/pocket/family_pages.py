"""What the tests of families share."""

from pathlib import Path

from tests.browser.tables import tap

FILE = Path(__file__).parents[1] / "family/file/format-1.dorehami"


def save_file(page):
    tap(page, "family-menu")
    with page.expect_download() as download:
        tap(page, "save-family")
    tap(page, "close")
    return download.value.path().read_bytes()
