"""Reads a problem of testcase.ac: one folder, in which a file's name starts with its role."""

import re
from collections.abc import Sequence
from posixpath import basename, dirname

from gridwalk.files.folders import Entry, in_memory
from gridwalk.messages import _
from gridwalk.problem import GeneratorRun, Group, Problem, Test
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import Config, parse_yaml
from gridwalk.problem.formats.layouts import pair
from gridwalk.problem.formats.programs import fastest_first, is_header, is_stray, with_headers
from gridwalk.problem.rules import UNSTATED, Origin, Rules
from gridwalk.programs.jury import JuryProgram

_METADATA = "metadata.yaml"
_ROLE = re.compile(r"(correct|generator|singlegen|rejected)[_.].*|(checker|validator)\.\w+")
_WITH_METADATA = re.compile(r"correct[_.].*|sample_\d+\.in|generator_.*|testcase_.*")
_INPUT = re.compile(r"testcase(?!.*\.out)[^/]*")


def testcase_ac_folders(entries: Sequence[Entry]) -> list[str]:
    """With no metadata, a folder must have both a `correct_*` and a `generator_*`."""

    def holding(pattern: str | re.Pattern[str]) -> set[str]:
        return {dirname(e.path) for e in entries if re.fullmatch(pattern, basename(e.path))}

    described = holding(re.escape(_METADATA)) & holding(_WITH_METADATA)
    return sorted(described | holding("correct_.*") & holding("generator_.*"))


def read_testcase_ac(name: str, entries: Sequence[Entry], around: Sequence[Entry]) -> Problem:
    """testlib.h may be anywhere `around` the folder."""
    by_path = {entry.path: entry for entry in entries}
    text = files.read_text(by_path[_METADATA]) if _METADATA in by_path else ""
    metadata = parse_yaml(_METADATA, text)
    headers = [*(e for e in around if basename(e.path) == "testlib.h"), *entries]
    roles = {
        path: match[1] or match[2]
        for path in by_path
        if (match := _ROLE.fullmatch(path)) and not is_stray(path) and not is_header(path)
    }

    def programs(role: str) -> list[JuryProgram]:
        return [with_headers(by_path[path], headers) for path in roles if roles[path] == role]

    layout = pair([entry for entry in entries if entry.path not in roles])
    inputs = [*layout.unanswered, *(e for e in layout.others if _INPUT.fullmatch(e.path))]
    tests = [test.as_test() for test in layout.tests] + [Test(e.path, e) for e in inputs]
    for program in programs("singlegen"):
        tests.append(Test(program.name, GeneratorRun(program), by_path.get(f"{program.name}.out")))
    if metadata.text("outputOnly") == "true":  # which here means that there is no input
        tests.append(Test("empty", in_memory("empty", b"")))
    used = {e.path for test in tests for e in (test.input, test.answer) if isinstance(e, Entry)}
    used |= {_METADATA, *filter(is_header, by_path)}
    used |= {path for path, role in roles.items() if role != "rejected"}
    notes = files.unused_note([path for path in by_path if path not in used])
    if not (references := fastest_first(programs("correct"))):
        notes += files.unanswered_note([test.name for test in tests if not test.answer])
        tests = [test for test in tests if test.answer]
    checkers = programs("checker")[:1]
    if not checkers and metadata.text("isSpecialJudge") == "true":
        missing = _("it is missing, and isSpecialJudge says that several outputs are right")
        checkers = [JuryProgram("checker.cpp", (), missing)]
    return Problem(
        name,
        metadata.text("title") or name,
        files.in_order(tests),
        [Group("tests", _("tests"), [test.name for test in tests])] if tests else [],
        _rules(metadata),
        checkers=checkers,
        validators=programs("validator"),
        references=references,
        generators=programs("generator"),
        notes=notes,
    )


def _rules(metadata: Config) -> Rules:
    """Its way to compare spaces and line ends is none of ours, so that stays a question."""
    milliseconds, megabytes = metadata.number("timeLimitMs"), metadata.number("memoryLimitMb")
    origins = UNSTATED.origins._replace(files=Origin.PROBLEM, convention=Origin.PROBLEM)
    rules = UNSTATED._replace(origins=origins)
    return rules.with_stated_limits(milliseconds and milliseconds / 1000, megabytes)
