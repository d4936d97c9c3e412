import os
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from occusim.cli import main
from standin import StandIn

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")
pytest_plugins = ["pytester"]
# A shell starts a background job with SIGINT ignored, and the processes that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a home folder of its own, and none of the user's models or keys."""
    for name in list(os.environ):
        ours = name.startswith("OCCUSIM_") and not name.startswith("OCCUSIM_TEST_")
        if ours or name.endswith(("_API_KEY", "_API_BASE", "_BASE_URL")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("OCCUSIM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def cli():
    """Runs the command line in this process. A traceback fails the test."""
    return lambda *words, **options: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **options)


@pytest.fixture
def standin():
    endpoint = StandIn()
    yield endpoint
    endpoint.close()


def _data(variable):
    if not os.environ.get(variable):
        pytest.skip(f"set {variable} to run this test")
    return Path(os.environ[variable])


@pytest.fixture
def occubench_data():
    return _data("OCCUSIM_TEST_OCCUBENCH")


@pytest.fixture
def workload_data():
    return _data("OCCUSIM_TEST_WORKLOAD")


@pytest.fixture
def onet_data():
    return _data("OCCUSIM_TEST_ONET")
