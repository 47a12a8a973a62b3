import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest
from typer.main import get_command

from dorehami.cli import app
from tests.pages import python_blocks, run_examples

ROOT = Path(__file__).parent.parent
PAGES = {str(page.relative_to(ROOT)): page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
SOURCES_WITH_EXAMPLES = [
    ".".join(file.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(ROOT.glob("src/**/*.py"))
    if ">>> " in file.read_text(encoding="utf-8")
]


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if python_blocks(text_of(page))])
def test_a_pages_examples_run_one_after_another(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(PAGES[page])


@pytest.mark.parametrize("module", SOURCES_WITH_EXAMPLES)
def test_the_examples_in_a_modules_docstrings_hold(module):
    results = doctest.testmod(import_module(module))
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_and_flags_on_a_page_exist(page):
    for line in re.findall(r"(?:^|`)dorehami ((?:[a-z]|--)[^`\n|#]*)", text_of(page), re.MULTILINE):
        command, words = get_command(app), line.split()
        if words[0].startswith("--") and words[0] not in ("--help", "--version"):
            words.insert(0, "serve")
        while words and hasattr(command, "commands") and not words[0].startswith("--"):
            command = command.commands[words.pop(0)]
        flags = {"--help", *(flag for parameter in command.params for flag in parameter.opts)}
        assert set(re.findall(r"--[a-z-]+", line)) <= flags, line


def test_the_page_of_commands_has_them_all():
    assert set(re.findall(r"^\| `dorehami (\w+)", text_of("docs/commands.md"), re.MULTILINE)) == set(
        get_command(app).commands
    )


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?![a-z]+:)([^)#\s]+)", text_of(page))
    assert [target for target in targets if not (PAGES[page].parent / target).exists()] == []


def test_the_bot_in_the_guide_is_the_one_among_the_examples():
    assert (ROOT / "examples/mybot.py").read_text() in text_of("docs/writing-a-bot.md")
