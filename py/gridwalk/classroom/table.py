"""A class's marks as a table for people. What holds for many rows is said once, in a note."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.classroom.rows import Words, out_of
from gridwalk.classroom.solutions import Solution
from gridwalk.files.folders import natural_order
from gridwalk.judge.verdicts import STOPPED, Report, Score, Verdict
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem.questions import Question

_MOST_GROUP_COLUMNS = 6  # with more, a row names the groups that it fails
_MOST_NAMES = 3  # in one row


class Marked(NamedTuple):
    solution: Solution
    report: Report | None = None  # None while it waits to be judged


class Line(NamedTuple):
    verdict: Words
    figures: list[Words]  # one for each of the table's `figures`; empty where there is none
    remarks: list[Words]  # clauses


class Table(NamedTuple):
    heading: Message
    figures: list[Words]  # the titles of the columns of numbers
    verdict_at: int  # how many of those come before the verdict: a score leads
    lines: list[Line]  # one for each solution, in their order
    notes: list[Message]  # whole sentences
    skipped: Message  # counts the files that are in no row
    questions: list[Question]  # each once, however many rows wait for its answer
    order: list[int]  # in which to show the lines, by their indexes


def table_of(marked: Sequence[Marked], problem: Words, skipped: int) -> Table:
    reports = [each.report for each in marked if each.report]
    has_points = any(report.max_score is not None for report in reports)
    groups = next(([s.title for s in _groups(report)] for report in reports if report.scores), [])
    groups = groups if 1 < len(groups) <= _MOST_GROUP_COLUMNS else []
    titles = [_("Score") if has_points else _("Passed"), *groups, _("Slowest")]
    other_problem, shared = _other_problem(reports), _shared_causes(marked)
    twins = same_code([each.solution for each in marked])

    def line(at: int, solution: Solution, report: Report | None) -> Line:
        remarks: list[Words] = []
        if report and repr(report.cause) in shared and solution.language:
            remarks.append(_("{language}: see the note", language=solution.language.title))
        elif report and other_problem and report.written_for == other_problem:
            remarks.append(_("see the note"))
        elif report:
            remarks += _remarks(report, names_groups=not groups)
        if twins[at]:
            remarks.append(_("same code as {students}", students=_few(twins[at])))
        if not report:
            return Line("", [""] * len(titles), remarks)
        return Line(report.verdict.title, _figures(report, len(groups)), remarks)

    notes = [
        *_problem_notes(reports, problem, other_problem),
        *shared.values(),
        *_same_code_notes(marked, twins),
    ]
    lines = [line(at, *each) for at, each in enumerate(marked)]
    heading, order = _heading(reports, problem), by_student(marked)
    unused, asked = _skipped_note(skipped), questions(reports)
    return Table(heading, titles, int(has_points), lines, notes, unused, asked, order)


def by_student(marked: Sequence[Marked]) -> list[int]:
    """The indexes of the rows, in the order of the students' names."""
    names = [(each.student or "", each.student_id, each.name) for each, _report in marked]
    return sorted(range(len(marked)), key=lambda at: [*map(natural_order, names[at])])


def same_code(solutions: Sequence[Solution]) -> list[list[str]]:
    """For each solution, the other students who handed it in too."""
    students: dict[str, dict[str, str]] = {}  # their names, by digest and by id
    for each in solutions:
        if each.digest and each.student:
            students.setdefault(each.digest, {})[each.student_id] = each.student
    return [
        [name for key, name in students.get(each.digest, {}).items() if key != each.student_id]
        for each in solutions
    ]


def _skipped_note(count: int) -> Message:
    return ngettext(
        "{count:,} file or folder was skipped, as it is no solution and no part of one.",
        "{count:,} files and folders were skipped, as they are no solution and no part of one.",
        count,
    )


def _heading(reports: Sequence[Report], problem: Words) -> Message:
    counts = Counter(report.verdict for report in reports)
    accepted, unjudged = counts[Verdict.ACCEPTED], counts[Verdict.NOT_JUDGED]
    return _(
        "{accepted} accepted, {rejected} rejected, {unjudged} not judged ({problem})",
        accepted=accepted,
        rejected=len(reports) - accepted - unjudged,
        unjudged=unjudged,
        problem=problem,
    )


def _figures(report: Report, group_count: int) -> list[Words]:
    passed = "" if report.passed is None else f"{report.passed}/{report.total}"
    groups = [_fraction(score) for score in _groups(report)] or [""] * group_count
    seconds = "" if report.seconds is None else _("{seconds:.2f} s", seconds=report.seconds)
    return [out_of(report) or passed, *groups[:group_count], seconds]


def _groups(report: Report) -> Sequence[Score]:
    """Where there are points, only those that have some."""
    return [score for score in report.scores if score.max_score] or report.scores


def _fraction(score: Score) -> str:
    return out_of(score) or f"{score.passed}/{score.total}"


def _remarks(report: Report, *, names_groups: bool) -> list[Words]:
    remarks: list[Words] = []
    if report.hint or report.verdict is not Verdict.ACCEPTED:
        remarks.append(report.hint.words if report.hint else report.cause)
    if report.question and report.verdict is not Verdict.NOT_JUDGED:
        remarks.append(_("its mark waits for your answer"))
    elif report.passed is None and report.verdict is not Verdict.NOT_JUDGED:
        remarks.append(_("no mark, as not all its tests could be run"))
    if names_groups and len(report.scores) > 1 and report.passed:
        failed = [score for score in _groups(report) if _is_lost(score)]
        remarks += [_("{name}: {words}", name=s.title, words=_fraction(s)) for s in failed]
    return remarks


def _is_lost(score: Score) -> bool:
    return score.passed < score.total or score.score != score.max_score


def _other_problem(reports: Sequence[Report]) -> Words:
    """The problem that most of the class has solved instead, or ""."""
    ran = [report for report in reports if report.seconds is not None]
    others = [report.written_for for report in ran if report.written_for]
    likeliest = max(others, key=others.count, default="")
    return likeliest if 2 * others.count(likeliest) > max(len(ran), 2) else ""


def _problem_notes(reports: Sequence[Report], problem: Words, other: Words) -> list[Message]:
    if other:
        words = _(
            "Most of these solutions pass the sample of {other}, but were judged on {problem}.",
            other=other,
            problem=problem,
        )
        return [words]
    marks = [report.passed for report in reports if report.scores and report.seconds is not None]
    if len(marks) > 2 and not any(marks):
        return [_("No solution passes any test. Is {problem} the right problem?", problem=problem)]
    return []


def _shared_causes(marked: Sequence[Marked]) -> dict[str, Message]:
    """A note for each cause that keeps several solutions from being judged, by its repr.

    It has no full stop, as the cause may end in a command.
    """
    causes = [
        report.cause
        for solution, report in marked
        if report
        and report.verdict is Verdict.NOT_JUDGED
        and solution.language
        and not report.question
    ]
    return {
        repr(cause): ngettext(
            "{count} solution was not judged: {cause}",
            "{count} solutions were not judged: {cause}",
            causes.count(cause),
            cause=cause,
        )
        for cause in causes
        if causes.count(cause) > 1 and cause != STOPPED
    }


def questions(reports: Sequence[Report]) -> list[Question]:
    asked = [report.question for report in reports if report.question]
    return list({str(question.words): question for question in asked}.values())


def _same_code_notes(marked: Sequence[Marked], twins: list[list[str]]) -> list[Message]:
    sets = {
        solution.digest: ", ".join(sorted([solution.student or "", *others]))
        for (solution, _report), others in zip(marked, twins, strict=True)
        if others
    }
    return (
        [_("Identical solutions: {students}.", students="; ".join(sets.values()))] if sets else []
    )


def _few(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMES] + ["..."] * (len(names) > _MOST_NAMES))
