"""A class on the page: its limits, and the calls that read it, fill its table and report on it."""

import io
from collections.abc import Iterator
from typing import TypedDict
from zipfile import ZIP_DEFLATED, ZipFile

from gridwalk.classroom import feedback, files, solutions, table
from gridwalk.classroom.rows import Words
from gridwalk.classroom.students import By
from gridwalk.files.folders import Entry
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.messages.languages import Translation
from gridwalk.page.bridge import received
from gridwalk.page.judging import is_unfinished
from gridwalk.page.own_files import Blob, OwnSettings, in_one_blob
from gridwalk.page.replies import OWN
from gridwalk.programs.program import Program

MAX_SOLUTIONS = 200
MAX_FILES = 5_000  # of any kind, outside zips, hidden folders and tools' folders
MAX_SIZE = 50_000_000  # characters of source code in all


class Found(TypedDict):
    solutions: list[solutions.Solution]
    skipped: list[str]
    by: By | None  # None outside a class
    refusal: Message | None


class Tabled(TypedDict):
    table: table.Table
    isUnfinished: bool  # is there a row to go on with?


class Classes:
    def class_open(
        self, paths: list[str], sizes: list[int], data: Blob, language: str, by: By | None = None
    ) -> Found:
        """`data` holds the files' bytes, one file after another. Only what is needed is read."""
        return found_in(in_one_blob(paths, sizes, data), language, by)

    def class_table(self, marked: list[table.Marked], problem: Words, skipped: int) -> Tabled:
        """The page may leave out the long texts: sources, inputs, outputs and logs."""
        rows = received(list[table.Marked], marked)
        filled = table.table_of(rows, received(Message, problem), skipped)
        return {"table": filled, "isUnfinished": any(map(is_unfinished, rows))}

    def class_standing_verdicts(self, added: OwnSettings) -> list[Verdict]:
        """Those that an answer cannot change. While no comparison is stated, only an output that
        is right by all of them is accepted."""
        is_comparison = added.keys() <= {"comparison", "tolerance"}
        return [Verdict.COMPILE_ERROR, *([Verdict.ACCEPTED] if is_comparison else [])]

    def class_same_programs(
        self, wanted: list[solutions.Solution], among: list[solutions.Solution]
    ) -> list[int | None]:
        """For each that is wanted, the index of one among the others with the same program."""
        indexes = {program: at for at, program in enumerate(_programs(among)) if program}
        return [indexes.get(program) if program else None for program in _programs(wanted)]

    def class_report(
        self,
        marked: list[table.Marked],
        problem: str,
        name: str,
        language: str,
        sentences: dict[str, list[str]] | None,
        with_code: bool,
    ) -> bytes:
        """A zip of the marks and the feedback. `name` is what marks.csv calls the problem."""
        stopped = solutions.unjudged(name, None)
        rows = received(list[table.Marked], marked)
        rows = [rows[at] for at in table.by_student(rows)]
        judged = [(row.solution, (row.report or stopped)._replace(problem=name)) for row in rows]
        catalog, data = Translation(sentences) if sentences else None, io.BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED) as archive:
            for file in feedback.report_files(judged, catalog, language, is_builtin=problem != OWN):
                archive.writestr(*file)
            for file in feedback.code_files([row.solution for row in rows] if with_code else []):
                archive.writestr(*file)
        return data.getvalue()


def found_in(entries: list[Entry], language: str, by: By | None = None) -> Found:
    if len(entries) > MAX_FILES:
        return _refused(_("There are more than {limit:,} files.", limit=MAX_FILES))
    is_alone = len(entries) == 1 and "/" not in entries[0].path
    read, size = [], 0
    for file in _files(entries, language, is_alone):
        if (size := size + len(file.text or "")) > MAX_SIZE:
            limit = MAX_SIZE // 10**6
            return _refused(_("The files are larger than {limit} MB in all.", limit=limit))
        read.append(file)
    if is_alone and [file.path for file in read] == [entries[0].path]:
        return {"solutions": [solutions.alone(read[0])], "skipped": [], "by": None, "refusal": None}
    found, skipped, by = solutions.class_of(read, by=by)
    if len(found) > MAX_SOLUTIONS:
        return _refused(_("There are more than {limit} solutions.", limit=MAX_SOLUTIONS))
    if not found:
        return _refused(_("There is no source file among these."))
    return {"solutions": found, "skipped": skipped, "by": by, "refusal": None}


def _programs(given: list[solutions.Solution]) -> list[Program | None]:
    found = received(list[solutions.Solution], given)
    return [None if each.unsupported_reason else each.program() for each in found]


def _files(entries: list[Entry], language: str, is_alone: bool) -> Iterator[files.File]:
    if is_alone:
        return files.named(entries[0], language)
    in_order = sorted(entries, key=lambda entry: entry.path.split("/"))
    return files.in_container("", in_order, language)


def _refused(why: Message) -> Found:
    return {"solutions": [], "skipped": [], "by": None, "refusal": why}
