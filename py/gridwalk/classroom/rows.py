"""Verdicts for programs: a row for each solution, as JSON or CSV."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gridwalk.classroom.solutions import Solution
from gridwalk.judge.verdicts import Report, Score
from gridwalk.messages import Message, printable
from gridwalk.programs.endings import plain

Words = Message | str
Say = Callable[[Message], str]

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_BEFORE_GROUPS = ("student", "file", "language", "verdict", "passed", "total")  # in marks.csv
_AFTER_GROUPS = ("seconds", "memory", "cause", "hint", "problem")
_LAST = ("question", "score", "max_score")


class Row(NamedTuple):
    """The names of the fields are public: programs read them. A new one goes last."""

    file: str
    language: str | None
    verdict: str
    passed: int | None
    total: int
    seconds: float | None  # of the slowest test
    cause: Words
    hint: Words | None
    input: str | None  # the smallest that fails
    problem: str
    memory: int | None  # the peak, in bytes
    student: str | None
    groups: Sequence[Score]
    question: Words | None
    score: float | None
    max_score: float | None


def row(solution: Solution, report: Report) -> Row:
    return Row(
        solution.file,
        solution.language.value if solution.language else None,
        report.verdict.value,
        report.passed,
        report.total,
        None if report.seconds is None else round(report.seconds, 3),
        report.cause,
        report.hint.words if report.hint else None,
        report.failing.input if report.failing else None,
        report.problem,
        report.memory,
        solution.student,
        [s._replace(score=_plain(s.score), max_score=_plain(s.max_score)) for s in report.scores],
        report.question.words if report.question else None,
        _plain(report.score),
        _plain(report.max_score),
    )


def out_of(scored: Report | Score) -> str:
    """Such as "30/100". It is empty where there is no score."""
    if scored.score is None or scored.max_score is None:
        return ""
    return f"{plain(scored.score)}/{plain(round(scored.max_score, 6))}"


def _plain(points: float | None) -> float | None:
    return None if points is None else plain(round(points, 6))


def as_json(rows: Sequence[Row], say: Say = str) -> str:
    def groups(each: Row) -> list[dict[str, object]]:
        return [
            {key: value for key, value in score._asdict().items() if key != "title"}
            for score in each.groups
        ]

    return json.dumps([_fields(r, say) | {"groups": groups(r)} for r in rows], indent=2) + "\n"


def as_csv(rows: Sequence[Row], say: Say = str) -> str:
    def groups(each: Row) -> str:
        return "; ".join(f"{score.name} {score.passed}/{score.total}" for score in each.groups)

    lines = ((_fields(each, say) | {"groups": groups(each)}).values() for each in rows)
    return ",".join(Row._fields) + "\n" + _csv(lines)


def marks_csv(rows: Sequence[Row], same_as: Sequence[str], pages: Sequence[str], say: Say) -> bytes:
    """A column of numbers for each group, and no long input. A new column goes last.

    For each row, `same_as` names the other students with its code, and `pages` its page.
    """
    totals = {score.name: score.total for each in rows for score in each.groups}
    titles = [f"{name} ({total})" for name, total in totals.items()]
    scored = {s.name: f"{s.name} score" for each in rows for s in each.groups if s.max_score}
    titles += ["not_run", *_AFTER_GROUPS, "same_as", "page", *_LAST, *scored.values()]
    lines: list[list[object]] = [[*_BEFORE_GROUPS, *titles]]
    for each, others, page in zip(rows, same_as, pages, strict=True):
        fields, passed = _fields(each, say), {score.name: score.passed for score in each.groups}
        not_run = sum(score.not_run for score in each.groups) if each.groups else None
        before, after, last = (
            [fields[name] for name in names] for names in (_BEFORE_GROUPS, _AFTER_GROUPS, _LAST)
        )
        last += map({score.name: score.score for score in each.groups}.get, scored)
        lines.append([*before, *map(passed.get, totals), not_run, *after, others, page, *last])
    return _csv(lines).encode("utf-8-sig")


def _fields(row: Row, say: Say) -> dict[str, object]:
    return {name: say(v) if isinstance(v, Message) else v for name, v in row._asdict().items()}


def _csv(lines: Iterable[Iterable[object]]) -> str:
    """No cell is one that a spreadsheet would take for a formula."""
    text = io.StringIO()
    # Quoting all text keeps a cell whole where the spreadsheet splits at semicolons too.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for line in lines:
        writer.writerow(_without_formulas(v) if isinstance(v, str) else v for v in line)
    return text.getvalue()


def _without_formulas(cell: str) -> str:
    lines = map(printable, cell.split("\n"))
    return "\n".join(
        f"'{line}" if line.lstrip().startswith(_FORMULA_SIGNS) else line for line in lines
    )
