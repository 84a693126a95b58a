"""marks.xlsx: the marks for a teacher, in the teacher's language."""

import io
from collections.abc import Sequence

from gridwalk.classroom.rows import Say, Words
from gridwalk.classroom.solutions import Solution
from gridwalk.judge.verdicts import Report
from gridwalk.messages import Message, _, printable
from gridwalk.programs.endings import plain

Cell = Words | float | None

_WIDEST_COLUMN = 400  # pixels


def marks_xlsx(
    judged: Sequence[tuple[Solution, Report]],
    same_as: Sequence[str],
    pages: Sequence[str],
    say: Say,
) -> bytes:
    """For each row, `same_as` names the other students with its code, and `pages` its page."""
    from xlsxwriter import Workbook  # slow to import, and the build's own Python lacks it

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet(say(_("Marks")))
        columns = _columns(judged, same_as, pages)
        for column, (title, cells) in enumerate(columns):
            for row, cell in enumerate([title, *cells]):
                if isinstance(cell, int | float):
                    sheet.write_number(row, column, cell)
                elif cell:  # `write` would make a formula or a link of some texts
                    text = cell if isinstance(cell, str) else say(cell)
                    sheet.write_string(row, column, "\n".join(map(printable, text.split("\n"))))
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(judged), len(columns) - 1)
        sheet.autofit(_WIDEST_COLUMN)
    return data.getvalue()


def _columns(
    judged: Sequence[tuple[Solution, Report]], same_as: Sequence[str], pages: Sequence[str]
) -> list[tuple[Words, Sequence[Cell]]]:
    """Each column's title and cells. A row that has no mark has empty cells, not zeros."""
    solutions, reports = [each[0] for each in judged], [each[1] for each in judged]
    groups = {score.name: score for report in reports for score in report.scores}
    passed = [{score.name: score.passed for score in report.scores} for report in reports]
    return [
        (_("Student"), [each.student for each in solutions]),
        *_score_columns(reports),
        (_("File"), [each.name or each.file for each in solutions]),
        (_("Written in"), [each.language.title if each.language else None for each in solutions]),
        (_("Verdict"), [report.verdict.title for report in reports]),
        (_("Passed"), [report.passed for report in reports]),
        (_("Tests"), [report.total or None for report in reports]),
        *(
            (
                _("{group} (of {total})", group=group.title, total=group.total),
                [each.get(name) for each in passed],
            )
            for name, group in groups.items()
        ),
        (_("Not run"), [sum(s.not_run for s in r.scores) if r.scores else None for r in reports]),
        (_("Slowest (s)"), [report.seconds and round(report.seconds, 3) for report in reports]),
        (_("Memory (MB)"), [r.memory and round(r.memory / 2**20, 1) for r in reports]),
        (_("Cause"), [report.cause for report in reports]),
        (_("Hint"), [report.hint.words if report.hint else None for report in reports]),
        (_("Problem"), [report.problem for report in reports]),
        (_("Same code as"), same_as),
        (_("Page of feedback"), pages),
        (_("The mark waits for"), [_awaited(report) for report in reports]),
    ]


def _score_columns(reports: Sequence[Report]) -> list[tuple[Words, Sequence[Cell]]]:
    most = next((r.max_score for r in reports if r.max_score is not None), None)
    if most is None:
        return []
    groups = {s.name: s for report in reports for s in report.scores if s.max_score}
    scores = [{score.name: score.score for score in report.scores} for report in reports]
    return [
        (_("Score (of {most})", most=plain(most)), [report.score for report in reports]),
        *(
            (
                _(
                    "{group}: score (of {most})",
                    group=group.title,
                    most=plain(group.max_score or 0),
                ),
                [each.get(name) for each in scores],
            )
            for name, group in groups.items()
        ),
    ]


def _awaited(report: Report) -> Message | None:
    if report.question:
        return _("your answer: {question}", question=report.question.words)
    return _("a run of all its tests") if report.passed is None else None
