"""The options --save and --report, which write failing inputs and feedback to files."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from gridwalk.classroom import feedback, file_names
from gridwalk.classroom.solutions import Solution
from gridwalk.cli import outputs
from gridwalk.cli.console import language
from gridwalk.cli.outputs import Leftovers, Output
from gridwalk.judge.verdicts import STOPPED, Failing, Report
from gridwalk.messages import Message, _, languages, ngettext

Judged = Sequence[tuple[Solution, Report]]

_INPUTS, _REPORT = "inputs", "report"  # the names of the outputs


def save_input(failing: Failing, file: Path) -> Message:
    outputs.write_file(file, failing.as_given())
    return _("Saved the failing input to {file}", file=str(file))


def check_inputs(solutions: Sequence[Solution], folder: Path) -> None:
    Output.in_folder(folder, _INPUTS).check(_input_names(solutions))


def save_inputs(judged: Judged, folder: Path) -> list[Message]:
    """Write a class's failing inputs, and say what was done."""
    if _was_stopped(judged):
        return [_nothing_written(folder)]
    names = _input_names([solution for solution, _report in judged])
    inputs = {
        name: report.failing.as_given()
        for name, (_solution, report) in zip(names, judged, strict=True)
        if report.failing
    }
    leftovers = Output.in_folder(folder, _INPUTS).write(inputs)
    saved = ngettext(
        "Saved {count} failing input in {folder}",
        "Saved {count} failing inputs in {folder}",
        len(inputs),
        folder=str(folder),
    )
    return [*([saved] if inputs else []), *_about(leftovers, folder)]


def check_report(solutions: Sequence[Solution], folder: Path) -> None:
    names = [feedback.MARKS_XLSX, feedback.MARKS_CSV, *feedback.page_names(solutions)]
    Output.in_folder(folder, _REPORT).check(names)


def report(judged: Judged, folder: Path, *, is_builtin: bool) -> list[Message]:
    """Write the marks and the feedback, and say what was done."""
    if _was_stopped(judged):
        return [_nothing_written(folder)]
    files = feedback.report_files(
        judged, languages.translation(language()), language(), is_builtin=is_builtin
    )
    leftovers = Output.in_folder(folder, _REPORT).write(dict(files))
    wrote = _(
        "Wrote marks.xlsx, marks.csv and the pages of feedback in {folder}", folder=str(folder)
    )
    return [wrote, *_about(leftovers, folder)]


def _input_names(solutions: Sequence[Solution]) -> list[str]:
    """They are laid out as the sources are."""
    paths = [Path(os.path.normpath(Path(solution.file).absolute())) for solution in solutions]
    root, taken = os.path.commonpath([path.parent for path in paths]), set[str]()
    return [f"{file_names.unique(path.relative_to(root).as_posix(), taken)}.in" for path in paths]


def _was_stopped(judged: Judged) -> bool:
    return any(report.cause == STOPPED for _solution, report in judged)


def _nothing_written(folder: Path) -> Message:
    return _("Nothing was written in {folder}, as the judging was stopped", folder=str(folder))


def _about(leftovers: Leftovers, folder: Path) -> Iterator[Message]:
    if leftovers.removed:
        yield ngettext(
            "Removed {count} outdated file from {folder}",
            "Removed {count} outdated files from {folder}",
            len(leftovers.removed),
            folder=str(folder),
        )
    for name in leftovers.kept:
        yield _("Kept the outdated {file}, as it has been changed", file=str(folder / name))
