import gc

import pytest
from hypothesis import settings

from dgtj.sim.interpreter import NOMINAL_FREE_HEAP

gc.mem_free = lambda: NOMINAL_FREE_HEAP  # for the tests that import the firmware directly

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the sampled tests at their full size")


def pytest_configure(config):
    config.addinivalue_line("markers", "sampled: a quick sample, unless --full is given")


@pytest.fixture
def full(request):
    return request.config.getoption("--full")
