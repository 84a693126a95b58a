"""Reads a problem that `export` wrote: tests side by side, and all else in the folder jury/.

In its file of settings, a rule that is left out is one that nobody stated. Tests are listed by the
numbers that their names begin with.
"""

from collections.abc import Iterable, Sequence
from math import ceil

from gridwalk.files.folders import Entry
from gridwalk.messages import _, quote
from gridwalk.problem import Checking, Group, Problem, Test
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import Config, read_json, to_number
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
    groups = {key: listed(section) for key, section in _sections(config, "groups").items()}
    checkers, validators, references = (_programs(config.section(r), entries) for r in ROLES)
    notes = files.unanswered_note([entry.path for entry in layout.unanswered])
    return Problem(
        name,
        config.text("title") or name,
        list(tests.values()),
        _groups(groups, tests.values()),
        _rules(config),
        _checking(config),
        checkers,
        validators,
        references,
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
        origins=Origins(*stated),
    )


def _checking(config: Config) -> Checking:
    way, by_validator = config.section("comparison"), config.section("validator_arguments")

    def tolerance(key: str) -> float | None:
        if (number := to_number(way.text(key))) is None and key in way.values:
            way.refuse(key, _("{word} is not a known value", word=quote(way.text(key))))
        return number

    flags = (way.values.get(key) is True for key in ("by_tokens", "ignores_case", "exact_spaces"))
    by_tokens, ignores_case, exact_spaces = flags
    errors = tolerance("absolute_tolerance"), tolerance("relative_tolerance")
    return Checking(
        Comparison(by_tokens, ignores_case, exact_spaces, *errors),
        config.words("checker_arguments"),
        {name: by_validator.words(name) for name in by_validator.values},
    )


def _programs(folders: Config, entries: Sequence[Entry]) -> list[JuryProgram]:
    """By its name, each has a folder."""
    return [jury_program(name, files.under(folders.text(name), entries)) for name in folders.values]
