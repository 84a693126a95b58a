"""Reads an archive of Kilonova or of a Romanian olympiad: a plain folder, with points and rules."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil
from posixpath import basename

from gridwalk.files.folders import Entry
from gridwalk.messages import _, quote
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Group, Points, Problem, Rule
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import Config, to_number
from gridwalk.problem.formats.included import all_included
from gridwalk.problem.formats.layouts import pair
from gridwalk.problem.formats.plain_folder import read_plain, role
from gridwalk.problem.formats.programs import is_header
from gridwalk.problem.rules import Convention, Origin, Rules
from gridwalk.programs.languages import by_suffix

OUTPUT_ONLY_FILE = ".output_only"  # an empty attachment

_KEYS = {"groups", "weights", "time", "memory", "default_score", "console_input", "test_name"}
_KEYS |= {"task_type", "scoring_strategy"}
_SCORE_FILES = ("tests.txt", "teste.txt")
_SCORE_LINE = re.compile(r"^[ \t]*(\d{1,9})[ \t]+(\d{1,9}(?:\.\d+)?)[ \t\r]*$", re.MULTILINE)
_TEST_ID = re.compile(r"(\d{1,9})-.*|(?:grader_test|.*[-._])?(\d{1,9})")
_RANGE = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?")
_CPP_VERSION = re.compile(r"(?<=\.cpp)\d\d$")
_FLAGS = ".att_props"  # ends the name of a file that has an attachment's flags
_IS_EXECUTED = re.compile(r'"exec"\s*:\s*true')
_TOTAL = 100


def read_kilonova(name: str, entries: Sequence[Entry]) -> Problem | None:
    """None if the folder has neither Kilonova's properties nor points for its tests."""
    properties = _properties(entries)
    attached = pair([entry for entry in entries if entry.path.startswith("attachments/")])
    examples = {e.path for test in attached.tests for e in (test.input, test.answer) if e}
    examples |= {entry.path for entry in attached.unanswered}
    entries = [entry for entry in entries if entry.path not in examples]
    layout = pair(entries)
    ids = _ids([*(test.name for test in layout.tests), *(e.path for e in layout.unanswered)])
    scores = _score_file(layout.others, ids, is_kilonova=bool(properties))
    if not (properties or scores):
        return None
    config = properties or Config("", {})
    if config.text("task_type") == "communication":
        raise Refusal(files.INTERACTIVE)
    is_flagged = any(basename(entry.path) == OUTPUT_ONLY_FILE for entry in entries)
    if is_flagged or config.text("task_type") == "ai":
        raise Refusal(files.OUTPUT_ONLY)
    settings = {each.path for each in (properties, scores) if each}
    problem = _with_attachments(name, [entry for entry in entries if entry.path not in settings])
    problem = replace(problem, notes=[*problem.notes, *files.unused_note(sorted(examples))])
    if properties:
        title = properties.text("problem_name") or name
        problem = replace(problem, title=title, rules=_rules(properties, problem))
    if config.text("scoring_strategy") == "acm-icpc" or not problem.tests:
        return problem
    if len(tests := _ids([test.name for test in problem.tests])) < len(problem.tests):
        raise Refusal(files.at(min(settings), _("two tests have the same number")))
    groups = _subtasks(config, tests) if config.text("groups") else [_sum(config, scores, tests)]
    free_points = _points(config, "default_score", config.text("default_score") or "0")
    return replace(problem, groups=groups, free_points=free_points)


def _with_attachments(name: str, entries: Sequence[Entry]) -> Problem:
    """Flags tell the checker and what solutions are built with from what is only handed out."""
    is_executed = {
        entry.path.removesuffix(_FLAGS): bool(_IS_EXECUTED.search(files.read_text(entry)))
        for entry in entries
        if entry.path.endswith(_FLAGS)
    }
    kept, built, unused = list[Entry](), list[Entry](), list[str]()
    for entry in (entry for entry in entries if not entry.path.endswith(_FLAGS)):
        path = _CPP_VERSION.sub("", entry.path)
        if entry.path not in is_executed or not (by_suffix(path) or is_header(path)):
            kept.append(entry._replace(path=path))
        elif not is_executed[entry.path] or basename(path).startswith("_"):
            unused.append(entry.path)
        elif role(path) == "checker":
            kept.append(entry._replace(path=path))
        else:
            built.append(entry._replace(path=basename(path)))
    problem = read_plain(name, kept)
    included = all_included("attachments", built) if built else problem.rules.included
    notes = [*problem.notes, *files.unused_note(unused)]
    return replace(problem, rules=problem.rules._replace(included=included), notes=notes)


def _properties(entries: Sequence[Entry]) -> Config | None:
    for entry in entries:
        if files.suffix(entry.path) == "properties" and "/" not in entry.path:
            lines = (line.partition("=") for line in files.read_text(entry).splitlines())
            values = {key.strip(): value.strip() for key, _sign, value in lines}
            if _KEYS & values.keys():
                return Config(entry.path, dict[object, object](values.items()))
    return None


def _ids(names: Sequence[str]) -> dict[int, str]:
    """The numbers in the tests' names. If one has none, all are counted from 0."""
    matches = {name: _TEST_ID.fullmatch(basename(name).removesuffix(".in")) for name in names}
    if not all(matches.values()):
        return dict(enumerate(sorted(names, key=basename)))
    return dict(sorted((int(m[1] or m[2]), name) for name, m in matches.items() if m))


def _score_file(
    entries: Sequence[Entry], ids: Collection[int], *, is_kilonova: bool
) -> Config | None:
    """Any .txt may be it. If nothing else says so, it must list exactly the tests."""
    for entry in entries:
        is_text = files.suffix(entry.path) == "txt" and 0 < entry.size <= files.LARGEST_TEXT
        if not is_text or entry.path.count("/") > 1 or entry.path.startswith("attachments/"):
            continue
        lines = [(int(test), p) for test, p in _SCORE_LINE.findall(files.read_text(entry))]
        is_named = is_kilonova or basename(entry.path).lower() in _SCORE_FILES
        if lines and (is_named or sorted(test for test, _p in lines) == sorted(ids)):
            if len(dict(lines)) < len(lines):
                raise Refusal(files.at(entry.path, _("two tests have the same number")))
            return Config(entry.path, dict[object, object](lines))
    return None


def _rules(properties: Config, problem: Problem) -> Rules:
    rules = problem.rules.with_stated_limits(properties.number("time"), properties.number("memory"))
    is_legacy = any("checker_legacy" in checker.name for checker in problem.checkers)
    origins = rules.origins._replace(convention=Origin.PROBLEM)
    rules = rules._replace(convention=Convention.LEGACY if is_legacy else Convention.CMS)
    console, stem = properties.text("console_input"), properties.text("test_name")
    if console == "true" or (console == "false" and stem):
        rules = rules._replace(files=None if console == "true" else (f"{stem}.in", f"{stem}.out"))
        origins = origins._replace(files=Origin.PROBLEM)
    return rules._replace(origins=origins)


def _sum(properties: Config, scores: Config | None, tests: dict[int, str]) -> Group:
    weights = {}
    if scores:
        for test in scores.values:
            if int(test) not in tests:
                scores.refuse(test, _("there is no test with this number"))
            weights[tests[int(test)]] = float(scores.text(test))
    if rest := [name for name in tests.values() if name not in weights]:
        if scores and not properties.values:
            scores.refuse(rest[0], _("it has no points"))
        digits = _points(properties, "score_precision", properties.text("score_precision") or "0")
        weights |= _shared_out(max(_TOTAL - sum(weights.values()), 0), rest, min(int(digits), 6))
    points = Points(sum(weights.values()), Rule.SUM, weights)
    return Group("tests", _("tests"), list(tests.values()), points)


def _shared_out(total: float, names: Sequence[str], digits: int) -> dict[str, float]:
    """Evenly, rounded down. The first tests get what is left, up to a point each."""
    each: float = total * 10**digits // len(names) / 10**digits
    left = round(total - each * len(names), 6)
    return {name: each + (left / ceil(left) if at < left else 0) for at, name in enumerate(names)}


def _subtasks(properties: Config, tests: dict[int, str]) -> list[Group]:
    """A subtask also holds the tests of those that it depends on."""
    groups = properties.text("groups").split(",")

    def for_each_group(key: str, default: str = "") -> list[str]:
        items = (properties.text(key) or default).split(",")
        if len(items) != len(groups):
            properties.refuse(key, _("expected one value for each group"))
        return items

    own = {n: _numbers(properties, "groups", item, tests) for n, item in enumerate(groups, 1)}
    dependencies = for_each_group("dependencies", "," * (len(groups) - 1))
    subtasks = []
    for number, weight, item in zip(own, for_each_group("weights"), dependencies, strict=True):
        parts = [number, *_numbers(properties, "dependencies", item, own)]
        names = [tests[test] for test in sorted({test for part in parts for test in own[part]})]
        if not names:
            properties.refuse("groups", _("expected one value for each group"))
        points = Points(_points(properties, "weights", weight), Rule.LEAST)
        subtasks.append(Group(str(number), str(number), names, points))
    grouped = {test for members in own.values() for test in members}
    if rest := [name for test, name in tests.items() if test not in grouped]:
        subtasks.append(Group("tests", _("tests"), rest))
    return subtasks


def _numbers(properties: Config, key: str, item: str, known: Collection[int]) -> set[int]:
    """From a list such as 1-3;7."""
    found = set[int]()
    for part in filter(None, map(str.strip, item.split(";"))):
        match = _RANGE.fullmatch(part)
        numbers = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not numbers or not all(number in known for number in numbers):
            properties.refuse(key, _("{word} is not a known value", word=quote(part)))
        found.update(numbers)
    return found


def _points(properties: Config, key: str, text: str) -> float:
    if (points := to_number(text)) is None:
        properties.refuse(key, _("{word} is not a known value", word=quote(text)))
    return points
