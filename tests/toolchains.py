"""A test that needs a compiler skips without it, and in CI fails."""

import os
import shutil
from pathlib import Path

import pytest

_BY_SUFFIX = {
    ".c": "gcc",
    ".cpp": "g++",
    ".java": "javac",
    ".js": "node",
    ".go": "go",
    ".rs": "rustc",
    ".pypy": "pypy3",
}


def give_up(why):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(why)


def need(*programs):
    if missing := ", ".join(program for program in programs if not shutil.which(program)):
        give_up(f"needs {missing}")


def need_for(*files):
    suffixes = {Path(file).suffix for file in files}
    need(*(program for suffix, program in _BY_SUFFIX.items() if suffix in suffixes))
