"""The ICPC problem package, in the version "legacy", which Kattis and DOMjudge both import."""

import hashlib
import json
import re
from uuid import UUID

from gridwalk.export import statements, submissions, validator_folders
from gridwalk.export.archive import Files, encoded
from gridwalk.export.statements import Languages
from gridwalk.grids import GridProblem
from gridwalk.grids.judging import suite
from gridwalk.grids.reading.writing import write
from gridwalk.problem.rules import Limits
from gridwalk.programs.endings import plain
from gridwalk.programs.languages import MOST_ALLOWANCE

_MOST_TESTS = 50


def files(problem: GridProblem, languages: Languages) -> Files:
    """With a statement in each of the languages. The first gives the problem its name."""
    # DOMjudge has one limit for all languages, unless its own settings scale it.
    seconds = plain(Limits().seconds * MOST_ALLOWANCE)
    texts = {
        "problem.yaml": _metadata(problem, languages),
        "domjudge-problem.ini": f"timelimit = {seconds}\n",
        "data/sample/1.in": problem.sample(),
        "data/sample/1.ans": problem.file("sample.out"),
    }
    for number, (name, grids) in enumerate(secret_tests(problem), 1):
        texts[f"data/secret/{number:02}-{name}.in"] = write(grids, problem.rules.FORMAT)
        texts[f"data/secret/{number:02}-{name}.ans"] = "".join(problem.answers(grids))
    texts |= statements.texts(problem, languages) | submissions.texts(problem)
    return encoded(texts) | validator_folders.files(problem)


def secret_tests(problem: GridProblem) -> list[suite.GridTest]:
    """The suite, or if that is too long, the smallest, middle and largest test of each shape."""
    tests = suite.suite(problem)
    if len(tests) <= _MOST_TESTS:
        return tests
    shapes: dict[str, list[str]] = {}
    for name, _grids in tests:
        shapes.setdefault(re.split(r"-\d", name)[0], []).append(name)
    chosen = {names[at] for names in shapes.values() for at in (0, len(names) // 2, -1)}
    return [test for test in tests if test.name in chosen]


def _metadata(problem: GridProblem, languages: Languages) -> str:
    statement, catalog = problem.statement, next(iter(languages.values()))
    identity = hashlib.sha256(f"gridwalk/{problem.name}".encode()).digest()
    fields = {
        "name": statement.title.words(catalog),
        "uuid": str(UUID(bytes=identity[:16], version=4)),
        "source": statement.credit.words(catalog),
    }
    # A string in JSON is one in YAML too.
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items()]
    # untranslated: YAML
    lines += ["license: unknown", "validation: custom", "limits:"]
    return "\n".join([*lines, f"  memory: {Limits().memory >> 20}"]) + "\n"
