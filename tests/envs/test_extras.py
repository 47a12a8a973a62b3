import sys

import pytest

from dorehami import envs


@pytest.mark.parametrize(
    ("make", "module", "extra"),
    [
        (envs.pettingzoo_env, "pettingzoo", "pettingzoo"),
        (envs.openspiel_game, "pyspiel", "openspiel"),
        (envs.gym_env, "gymnasium", "gymnasium"),
        (envs.as_bot, "numpy", "gymnasium"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(monkeypatch, make, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match=rf"pip install 'dorehami\[{extra}\]'"):
        make("clue")
