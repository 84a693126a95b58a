import contextlib
import os
import sys

import pytest

# The tests expect English, whatever the language of the machine.
os.environ["LANGUAGE"] = "en"

# They start Gridwalk hundreds of times, and with no bytecode each start would compile it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.fixture(scope="session", autouse=True)
def outside_the_project(tmp_path_factory):
    """Some of the solutions that the tests run write files where they stand."""
    with contextlib.chdir(tmp_path_factory.mktemp("cwd")):
        yield
