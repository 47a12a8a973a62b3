import pytest

from tests.family.in_memory import in_memory
from tests.family.scenarios import SCENARIOS


@pytest.mark.parametrize("scenario", SCENARIOS)
@in_memory
async def test_in_memory(host, scenario):
    await scenario(host)
