"""The Python examples of a Markdown page."""

import doctest
import re
import sys
from types import ModuleType

import pytest


def python_blocks(text):
    """Each is padded to its place in the page, so that an error names the page's own line."""
    blocks = re.finditer(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    return ["\n" * text.count("\n", 0, block.start(1)) + block[1] for block in blocks]


def run_examples(page):
    """Run the page's blocks one after another, as one module."""
    module = ModuleType("page")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, module.__name__, module)
        for block in python_blocks(page.read_text(encoding="utf-8")):
            if block.lstrip().startswith(">>>"):
                examples = doctest.DocTestParser().get_doctest(block, vars(module), page.name, str(page), 0)
                assert doctest.DocTestRunner().run(examples, clear_globs=False).failed == 0
                vars(module).update(examples.globs)
            else:
                exec(compile(block, page, "exec"), vars(module))
