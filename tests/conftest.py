import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no limit of time that a busy machine could miss.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# Helpers that assert report their values as tests do.
pytest.register_assert_rewrite("tests.games.conformance", "tests.store.family_contract")

# No server of ours keeps the developer's own desktop awake.
os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)

# Our deprecated calls are errors in the processes that tests start. This variable takes no pattern, only whole names.
_SOURCE = Path(__file__).parent.parent / "src"
_MODULES = [
    ".".join(file.relative_to(_SOURCE).with_suffix("").parts).removesuffix(".__init__")
    for file in _SOURCE.rglob("*.py")
]
os.environ["PYTHONWARNINGS"] = ",".join(f"error::DeprecationWarning:{name}" for name in ["__main__", *_MODULES])


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait on a clock or on another process."""
    return os.cpu_count() + 1


def pytest_addoption(parser):
    parser.addoption("--compiled", action="store_true", help="Refuse to run unless the package is compiled.")


def pytest_configure(config):
    from dorehami.games import contract
    from dorehami.table import table

    for module in (contract, table):
        if config.getoption("--compiled") and module.__file__.endswith(".py"):
            raise pytest.UsageError(f"{module.__name__} is not compiled: it comes from {module.__file__}.")
