"""Reads a problem that `export` wrote: tests side by side, and all else in the folder jury/.

In its file of settings, a rule that is left out is one that nobody stated. Tests are listed by the
numbers that their names begin with.
"""

from collections.abc import Iterable, Sequence
from math import ceil

from gridwalk.files.folders import Entry
from gridwalk.messages import _, quote
from gridwalk.problem import Checking, Group, Points, Problem, Rule, Test
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import Config, read_json
from gridwalk.problem.formats.included import included_in
from gridwalk.problem.formats.layouts import pair
from gridwalk.problem.formats.programs import jury_program
from gridwalk.problem.rules import (
    UNSTATED,
    Comparison,
    Convention,
    DerivedLimit,
    Origin,
    Origins,
    Rules,
)
from gridwalk.programs.jury import JuryProgram

FOLDER, VERSION = "jury", 1
SETTINGS = f"{FOLDER}/gridwalk.json"
INCLUDED = f"{FOLDER}/include"
ROLES = ("checkers", "validators", "references")
_TITLES = {"tests": _("tests"), "generated": _("generated")}


def exported_folders(entries: Iterable[Entry]) -> list[str]:
    paths = (entry.path for entry in entries if f"/{entry.path}".endswith(f"/{SETTINGS}"))
    return [path.removesuffix(SETTINGS).rstrip("/") for path in paths]


def read_exported(name: str, entries: Sequence[Entry]) -> Problem:
    config = read_json(next(entry for entry in entries if entry.path == SETTINGS), VERSION)
    layout = pair([entry for entry in entries if not entry.path.startswith(f"{FOLDER}/")])
    files.check_tests(layout.tests)
    in_order = sorted(layout.tests, key=lambda test: (len(_number(test.name)), test.name))
    tests = {test.name: test.as_test() for test in in_order}
    by_number = {_number(test).lstrip("0"): test for test in reversed(tests)}

    def listed(section: Config) -> list[str]:
        numbers = section.text("tests").split()
        for number in numbers:
            if number not in by_number:
                section.refuse("tests", _("there is no test {number}", number=quote(number)))
        return [by_number[number] for number in numbers]

    for section in _sections(config, "other_checking").values():
        checking = _checking(section)
        tests |= {test: tests[test]._replace(checking=checking) for test in listed(section)}
    sections = _sections(config, "groups")
    groups = _groups({key: listed(section) for key, section in sections.items()}, tests.values())
    needs_grader = config.values.get("needs_grader") is True
    included = included_in(INCLUDED, entries)._replace(needs_grader=needs_grader)
    checkers, validators, references = (_programs(config.section(r), entries) for r in ROLES)
    notes = files.unanswered_note([entry.path for entry in layout.unanswered])
    return Problem(
        name,
        config.text("title") or name,
        list(tests.values()),
        [_scored(group, sections) for group in groups],
        _rules(config)._replace(included=included),
        _checking(config),
        checkers,
        validators,
        references,
        free_points=config.number("free_points") or 0,
        notes=notes + files.unused_note([entry.path for entry in layout.others]),
    )


def _number(test: str) -> str:
    return test.partition("-")[0]


def _sections(config: Config, key: str) -> dict[str, Config]:
    outer = config.section(key)
    return {name: outer.section(name) for name in outer.values}


def _groups(members: dict[str, list[str]], tests: Iterable[Test]) -> list[Group]:
    """A test that was added by hand counts too."""
    grouped = {name for names in members.values() for name in names}
    if added := [test.name for test in tests if test.name not in grouped]:
        members = members | {"tests": members.get("tests", []) + added}
    return [Group(key, _TITLES.get(key, key), names) for key, names in members.items()]


def _scored(group: Group, sections: dict[str, Config]) -> Group:
    if not (section := sections.get(group.name)):
        return group
    if "validator_arguments" in section.values:
        group = group._replace(validator_arguments=_validator_arguments(section))
    if "points" not in section.values:
        return group
    points = section.section("points")
    rule, requires = points.text("rule") or Rule.ALL.value, points.words("requires")
    if rule not in [known.value for known in Rule]:
        points.refuse("rule", _("{word} is not a known value", word=quote(rule)))
    for name in requires:
        if name not in sections:
            points.refuse("requires", _("{word} is not a known value", word=quote(name)))
    by_number = points.section("weights")
    numbers = {test: _number(test).lstrip("0") for test in group.tests}
    weights = {test: by_number.amount(n) for test, n in numbers.items() if n in by_number.values}
    checker_most = points.amount("checker_most") if "checker_most" in points.values else None
    scored = Points(points.amount("most"), Rule(rule), weights, requires, checker_most)
    return group._replace(points=scored)


def _validator_arguments(config: Config) -> dict[str, tuple[str, ...]]:
    by_validator = config.section("validator_arguments")
    return {name: by_validator.words(name) for name in by_validator.values}


def _rules(config: Config) -> Rules:
    seconds: float | DerivedLimit | None
    if isinstance(config.values.get("seconds"), dict):
        derived = config.section("seconds")
        seconds = DerivedLimit(derived.number("factor") or 1, derived.number("step") or 1)
    else:
        seconds = config.number("seconds")
    if len(names := config.words("files")) not in (0, 2):
        config.refuse("files", files.BAD_FILE_NAMES)
    convention = config.text("convention") or UNSTATED.convention.value
    if convention not in [known.value for known in Convention]:
        config.refuse("convention", _("{word} is not a known value", word=quote(convention)))
    stated = (Origin.PROBLEM if key in config.values else Origin.NOBODY for key in Origins._fields)
    return Rules(
        seconds or UNSTATED.seconds,
        ceil(config.number("memory") or 0) * files.MB or UNSTATED.memory,
        output_limit=ceil(config.number("output_bytes") or UNSTATED.output_limit),
        files=(names[0], names[1]) if names else None,
        files_in_any_case=config.values.get("files_in_any_case") is True,
        convention=Convention(convention),
        needs_score=config.values.get("needs_score") is True,
        origins=Origins(*stated),
    )


def _checking(config: Config) -> Checking:
    way = config.section("comparison")

    def tolerance(key: str) -> float | None:
        return way.amount(key) if key in way.values else None

    flags = (way.values.get(key) is True for key in ("by_tokens", "ignores_case", "exact_spaces"))
    by_tokens, ignores_case, exact_spaces = flags
    errors = tolerance("absolute_tolerance"), tolerance("relative_tolerance")
    return Checking(
        Comparison(by_tokens, ignores_case, exact_spaces, *errors),
        config.words("checker_arguments"),
        _validator_arguments(config),
    )


def _programs(folders: Config, entries: Sequence[Entry]) -> list[JuryProgram]:
    """By its name, each has a folder."""
    return [jury_program(name, files.under(folders.text(name), entries)) for name in folders.values]
