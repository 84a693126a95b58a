"""A user's own problem, as `problem/formats/exported.py` reads it back.

Its tests, given and generated, lie side by side as .in and .out files. The rest is in a folder,
where tools that want only tests do not look.
"""

import json
import re
from collections.abc import Sequence

from gridwalk.export.archive import Files
from gridwalk.judge.jury import Jury
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem import Checking, Group, Problem, Test
from gridwalk.problem.formats.exported import FOLDER, INCLUDED, ROLES, SETTINGS, VERSION
from gridwalk.problem.formats.files import MB
from gridwalk.problem.formats.included import DEFAULT
from gridwalk.problem.rules import DerivedLimit, Origin
from gridwalk.programs.jury import JuryError
from gridwalk.programs.steps import Steps

_LONGEST_NAME = 50  # characters; the number in front keeps the names apart


def files(jury: Jury) -> Steps[tuple[Files, list[Message]]]:
    """In the order in which the judge runs them, with notes on them. Raises JuryError."""
    generated = yield from jury.generated_tests()
    if not (tests := [*jury.problem.tests, *generated.tests]):
        raise JuryError(_("the problem has no tests"))
    found: Files = {}
    digits = max(3, len(str(len(tests))))
    for number, test in enumerate(tests, 1):
        loaded = yield from jury.load(test)
        stem = f"{number:0{digits}}-" + re.sub(r"\W+", "-", test.name)[-_LONGEST_NAME:]
        found |= {f"{stem}.in": loaded.input, f"{stem}.out": loaded.answer}
    notes = [ngettext("{count:,} test", "{count:,} tests", len(tests))]
    notes += generated.notes
    for generator in jury.problem.generators:
        notes.append(
            _("{name} is left out; any tests that it made are files.", name=generator.name)
        )
    settings = _rules(jury.problem) | _by_test(jury.problem, generated.tests)
    for role in ROLES:
        settings[role] = folders = {}
        for number, program in enumerate(getattr(jury.problem, role), 1):
            folders[program.name] = folder = f"{FOLDER}/{role}/{number}"
            found |= {f"{folder}/{file.path}": file.data for file in program.files}
    for language, included in jury.problem.rules.included.files.items():
        folder = f"{INCLUDED}/{language.value if language else DEFAULT}"
        found |= {f"{folder}/{file.path}": file.data for file in included}
    found[SETTINGS] = json.dumps(settings, indent=2).encode() + b"\n"
    return found, notes


def _rules(problem: Problem) -> dict[str, object]:
    rules, seconds = problem.rules, problem.rules.seconds
    values = {
        "version": VERSION,
        "title": str(problem.title),
        "seconds": seconds._asdict() if isinstance(seconds, DerivedLimit) else seconds,
        "memory": rules.memory // MB,
        "output_bytes": rules.output_limit,
        "files": rules.files or [],
        "files_in_any_case": rules.files_in_any_case,
        "convention": rules.convention.value,
        **_checking(problem.checking),
    }
    if problem.free_points:
        values["free_points"] = problem.free_points
    if rules.needs_score:
        values["needs_score"] = True
    if rules.included.needs_grader:
        values["needs_grader"] = True
    unstated = [rule for rule, origin in rules.origins._asdict().items() if origin is Origin.NOBODY]
    return {key: value for key, value in values.items() if key not in unstated}


def _checking(checking: Checking) -> dict[str, object]:
    way = checking.comparison._asdict()
    comparison = {key: value for key, value in way.items() if value is not None}
    return checking._asdict() | {"comparison": comparison}


def _scoring(group: Group, numbers: dict[str, str]) -> dict[str, object]:
    values: dict[str, object] = {}
    if points := group.points:
        weights = {numbers[t]: points.weights[t] for t in group.tests if t in points.weights}
        stated = {key: value for key, value in points._asdict().items() if value is not None}
        values["points"] = stated | {"rule": points.rule.value, "weights": weights}
    if group.validator_arguments is not None:
        values["validator_arguments"] = group.validator_arguments
    return values


def _by_test(problem: Problem, generated: Sequence[Test]) -> dict[str, object]:
    """The groups, and the tests that are checked in a way of their own."""
    numbers = {test.name: str(n) for n, test in enumerate([*problem.tests, *generated], 1)}
    groups = {group.name: list(group.tests) for group in problem.groups}
    for test in generated:
        groups.setdefault("generated", []).append(test.name)
    ways: dict[str, list[str]] = {}  # by their JSON
    for test in problem.tests:
        if (checking := problem.checking_of(test)) != problem.checking:
            ways.setdefault(json.dumps(_checking(checking)), []).append(test.name)

    def listed(names: Sequence[str]) -> dict[str, str]:
        return {"tests": " ".join(numbers[name] for name in names)}

    scoring = {group.name: _scoring(group, numbers) for group in problem.groups}
    return {
        "groups": {name: listed(names) | scoring.get(name, {}) for name, names in groups.items()},
        "other_checking": {
            numbers[names[0]]: listed(names) | json.loads(way) for way, names in ways.items()
        },
    }
