"""Our exported packages, judged as anyone else's would be."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from gridwalk.cli import main
from gridwalk.grids import PROBLEMS
from tests.toolchains import need
from tools.environment import ROOT

VERDICTS = {
    "accepted": "accepted",
    "wrong_answer": "wrong-answer",
    "run_time_error": "runtime-error",
    "time_limit_exceeded": "time-limit",
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_each_submission_gets_its_folders_verdict(name, tmp_path):
    need("g++")
    package = tmp_path / "stranger"
    assert main(["export", name, str(package)]) == 0
    command = [sys.executable, "-m", "gridwalk", "judge", package, package / "submissions"]
    done = subprocess.run([*command, "--json"], cwd=ROOT / "py", capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    found = {Path(row["file"]): row["verdict"] for row in json.loads(done.stdout)}
    assert found == {file: VERDICTS[file.parent.name] for file in package.glob("submissions/*/*")}
