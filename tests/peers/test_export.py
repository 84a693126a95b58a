"""Exports, tried with the tools that they are for: problemtools and online-judge-tools."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gridwalk.cli import main
from gridwalk.export import statements
from gridwalk.grids import PROBLEMS
from tests.peers import OJ, peer
from tests.toolchains import give_up, need
from tools.environment import ROOT, BuildError

TEX = ("lualatex", "tidy", "dvisvgm")
LETTERS = ("¿Cuál es el año más pequeño? ¡Sí!", "Șirul țării: Ț ș ă â î", "가장 싼 경로를 찾으시오")
SIGNS = r"5% # $ & _ { } ~ ^ \ | < > --"


def installed(name):
    if sys.platform != "linux":
        give_up(f"{name} is tried only on Linux")
    try:
        return peer(name)
    except BuildError as error:
        give_up(f"needs {name}: {error}")


def run(python, *arguments, cwd):
    """With our `gridwalk` command, if the test has made one, and this `python3` first on PATH."""
    path = os.pathsep.join([str(cwd), str(python.parent), os.environ["PATH"]])
    done = subprocess.run(
        [python, *arguments],
        cwd=cwd,
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return done.returncode, done.stdout


def verified(python, folder, *options):
    code, log = run(python, "-m", "problemtools.verifyproblem", folder, *options, cwd=folder.parent)
    assert code == 0, log
    assert "0 errors, 1 warning" in log, log
    assert "License is 'unknown'" in log
    return log


@pytest.mark.parametrize("name", PROBLEMS)
def test_verifyproblem(name, tmp_path):
    need("g++", "pypy3", *TEX)
    python = installed("problemtools")
    assert main(["export", name, str(tmp_path / name)]) == 0
    log = verified(python, tmp_path / name)
    assert sorted(re.findall(r" OK: ([A-Z]+)", log)) == ["AC", "AC", "RTE", "TLE", "WA", "WA"], log


class Made:
    """A language in which each sentence starts with the same words."""

    def __init__(self, words):
        self.words = words

    def gettext(self, message):
        signs = SIGNS.replace("{", "{{").replace("}", "}}") if message == "Task" else ""
        return f"{self.words} {signs} {message}"


def test_a_statement_builds_with_all_its_letters(tmp_path):
    need(*TEX, "gs", "pdftotext", "fc-list")
    if not subprocess.check_output(["fc-list", "NanumGothic"]):
        give_up("needs the font NanumGothic")
    python, folder = installed("problemtools"), tmp_path / "cave"
    assert main(["export", "cave", str(folder)]) == 0
    for path, text in statements.texts(PROBLEMS["cave"], {"ko": Made(" ".join(LETTERS))}).items():
        (folder / path).write_text(text, "utf-8")
    for tool in ("problem2pdf", "problem2html"):
        status, log = run(python, "-m", f"problemtools.{tool}", "-l", "ko", folder, cwd=tmp_path)
        assert status == 0, log
        assert "Missing character" not in log
    printed = subprocess.check_output(["pdftotext", tmp_path / "cave.pdf", "-"]).decode()
    page = (tmp_path / "cave_html/index.html").read_text("utf-8")
    for words in (*LETTERS, "백준 4485"):
        assert words.replace(" ", "") in "".join(printed.split())
        assert words in page
    assert SIGNS.replace(" ", "") in "".join(printed.split())


def test_online_judge_tools_runs_the_flat_tests_as_their_readme_says(tmp_path):
    need("g++")
    python, folder = installed("online-judge-tools"), tmp_path / "test"
    assert main(["export", "lakes", str(folder), "--format", "tests"]) == 0
    for file in sorted(folder.glob("[0-9]*"))[2:-24]:  # the sample and twelve more will do
        file.unlink()
    solution = ROOT / "py/gridwalk/grids/lakes/plain.cpp"
    subprocess.run(["g++", "-std=c++17", solution], cwd=tmp_path, check=True)
    start = f"PYTHONPATH={shlex.quote(str(ROOT / 'py'))} exec {shlex.quote(sys.executable)}"
    script = Path(tmp_path, "gridwalk")
    script.write_text(f'#!/bin/sh\n{start} -m gridwalk "$@"\n')
    script.chmod(0o755)
    oj, *command = shlex.split((folder / "README").read_text().splitlines()[-1])
    assert oj == "oj"

    code, log = run(python, "-c", OJ, *command, cwd=tmp_path)
    assert (code, "test success: 13 cases" in log) == (0, True), log
    code, log = run(python, "-c", OJ, *command[:3], cwd=tmp_path)  # compared as text
    assert (code, "WA" in log) == (1, True), log
    code, log = run(python, "-c", OJ, *command, "-c", "echo 0", cwd=tmp_path)
    assert (code, "0 AC / 13 cases" in log) == (1, True), log
