"""Reads a problem that is a plain folder: tests, and the jury's programs by their names."""

import re
from collections.abc import Sequence
from posixpath import basename, dirname

from gridwalk.files.folders import Entry
from gridwalk.messages import _
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Group, Problem, Test
from gridwalk.problem.formats import files
from gridwalk.problem.formats.classwork import classwork
from gridwalk.problem.formats.included import graders_in, is_named_grader
from gridwalk.problem.formats.layouts import pair
from gridwalk.problem.formats.programs import (
    fastest_first,
    headers_of,
    is_header,
    is_stray,
    with_headers,
)
from gridwalk.problem.rules import UNSTATED, Origin
from gridwalk.programs.jury import JuryProgram
from gridwalk.programs.languages import by_suffix

# The role of a program, by its name up to the first dot. Polygon, Kilonova and CMS each have a
# name of their own for a checker.
_ROLES = {name: name for name in ("checker", "validator", "reference", "generator", "interactor")}
_ROLES |= dict.fromkeys(("check", "checker_legacy", "correttore"), "checker")
SAMPLE = re.compile(r"sample([2-9]|[1-9]\d|)\.(in|ans)")  # as the page names its samples


def role(path: str) -> str | None:
    """Which of the jury's programs a file is, if its name says so."""
    if is_named_grader(path):
        return "grader"
    return None if is_header(path) else _ROLES.get(basename(path).partition(".")[0].lower())


def read_plain(name: str, entries: Sequence[Entry]) -> Problem:
    students = classwork(entries, {entry.path for entry in entries if role(entry.path)})
    entries = [entry for entry in entries if entry.path not in students]
    layout = pair(entries)
    used = {entry.path for test in layout.tests for entry in (test.input, test.answer) if entry}
    used |= {entry.path for entry in layout.unanswered}
    rest = [entry for entry in entries if entry.path not in used]
    for entry in rest:
        if entry.path.endswith("/"):  # a folder that could not be listed may hold tests
            files.check_readable(entry)
    if _with_role("interactor", rest):
        raise Refusal(files.INTERACTIVE)

    def programs(wanted: str, most: int | None = None) -> list[JuryProgram]:
        found = []
        for entry in _with_role(wanted, rest)[:most]:
            used.update(file.path for file in (entry, *headers_of(entry, rest)))
            found.append(with_headers(entry, rest))
        return found

    included, of_graders = graders_in(rest)
    used |= of_graders
    checkers, validators = programs("checker", 1), programs("validator")
    references, generators = fastest_first(programs("reference")), programs("generator")
    # With no reference to answer a sample, a search only looks for a crash.
    bare = [e for e in layout.unanswered if references or (generators and SAMPLE.fullmatch(e.path))]
    notes = files.unanswered_note(
        [e.path for e in layout.unanswered if not references and e not in bare]
    )
    notes += files.unused_note([entry.path for entry in rest if entry.path not in used])
    if students:
        names = files.listed(sorted(students))
        notes.append(_("These files are taken for students' work: {names}.", names=names))
    tests = [test.as_test() for test in layout.tests] + [Test(e.path, e) for e in bare]
    if bare and not references:
        names = files.listed([entry.path for entry in bare])
        notes.append(_("With no answer and no reference, any output passes: {names}.", names=names))
    rules = UNSTATED._replace(output_limit=files.output_limit(layout.tests), included=included)
    if layout.file_names:
        origins = rules.origins._replace(files=Origin.PROBLEM)
        rules = rules._replace(files=layout.file_names, files_in_any_case=True, origins=origins)
    return Problem(
        name,
        name,
        files.in_order(tests),
        _groups(layout.tests, bare),
        rules,
        checkers=checkers,
        validators=validators,
        references=references,
        generators=generators,
        notes=notes,
    )


def _groups(tests: Sequence[files.TestFiles], bare: Sequence[Entry]) -> list[Group]:
    """An input with no answer is in the group of its subfolder, if it has one."""
    by_folder = {dirname(test.input.path): test.group for test in tests}
    members, loose = list(tests), []
    for entry in bare:
        if folder := dirname(entry.path):
            members.append(files.TestFiles(entry.path, by_folder.get(folder, folder), entry, entry))
        else:
            loose.append(entry.path)
    unanswered = [Group("unanswered", _("with no answer"), loose)] if loose else []
    return files.groups_of(members) + unanswered


def _with_role(wanted: str, entries: Sequence[Entry]) -> list[Entry]:
    """Those nearest the top. With no source, a file that cannot be run is returned all the same:
    to judge as if there were no checker would give false verdicts."""
    named = [entry for entry in entries if role(entry.path) == wanted]
    sources = [e for e in named if by_suffix(e.path) or files.suffix(e.path) == "ctd"]
    found = sources or [e for e in named if not is_stray(e.path) or files.suffix(e.path) == "exe"]
    depth = min((entry.path.count("/") for entry in found), default=0)
    return [entry for entry in found if entry.path.count("/") == depth]
