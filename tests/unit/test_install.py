"""The command line installs from a wheel and from a git URL, and runs outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, **options).stdout


def from_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def from_git(folder):
    """A repository of the files that git would keep, as they stand."""
    if not shutil.which("git"):
        pytest.skip("installing from a git URL needs git")
    shutil.copytree(ROOT / "py", folder / "py")
    for name in ("pyproject.toml", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "test"]):
        run(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_install(source, tmp_path):
    target = tmp_path / "installed"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--target", target]
    run(sys.executable, "-m", "pip", "install", *offline, source(tmp_path / "source"))
    sample = ROOT / "py/gridwalk/grids/maze/sample.in"
    program = shutil.which("gridwalk", path=target / "bin")
    output = run(
        program, "solve", sample, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(target)}
    )
    assert output == sample.with_suffix(".out").read_bytes()
