"""The build names what is missing."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools import checks
from tools.environment import ROOT, BuildError


def test_missing_node_is_named(tmp_path):
    env = {**os.environ, "PATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, ROOT / "build.py"], env=env, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.startswith("error: Node.js is not on PATH")


def test_a_wrong_chromium_setting_is_named(monkeypatch):
    monkeypatch.setenv(checks.CHROMIUM, "no-such-browser")
    with pytest.raises(BuildError, match="no-such-browser"):
        checks.chromium(Path(sys.executable))
