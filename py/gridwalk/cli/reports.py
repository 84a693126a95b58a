"""Verdicts as text for a terminal: one in full, or many in a table."""

import re
import shutil
import sys
import unicodedata
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from gridwalk.classroom.rows import Words, out_of
from gridwalk.classroom.solutions import Solution
from gridwalk.classroom.table import Table
from gridwalk.cli.console import say
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import Message, _, ngettext, printable
from gridwalk.problem.questions import Answer, Question

_SHOWN_LINES = 30
_SHOWN_COLUMNS = 200
_SHADOW_BYTES = "Shadow bytes around the buggy address:"  # untranslated: a sanitizer's dump
_EDITING = {
    "generator": _(
        "edit the first lines of what gridwalk draft prints, and give it as --generator"
    ),
    "checker": _(
        "finish what gridwalk draft --checker prints, and give it as --checker or as checker.py"
    ),
}
_START_OF_LINE = re.compile(rf"(?!\Z)([^\r\n]{{0,{_SHOWN_COLUMNS + 1}}})[^\r\n]*(?:\r?\n|\r|\Z)")


class ProgressLine:
    """One line on standard error that rewrites itself, if that is a terminal."""

    def __init__(self) -> None:
        self._shown = 0  # columns
        self._words, self._is_terminal = "", sys.stderr.isatty()

    def tell(self, progress: Message) -> None:
        if self._is_terminal:
            self._show(say(_("{progress} (Ctrl+C stops)", progress=progress)))

    def clear(self) -> None:
        self._show("")

    def _show(self, words: str) -> None:
        if words != self._words:
            self._words = words
            room = shutil.get_terminal_size().columns - 1
            while _width(words) > room:
                words = words[:-1]
            print(f"\r{_padded(words, self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = _width(words)


def of_problem(summary: Sequence[tuple[Message, Sequence[Words]]]) -> str:
    """What was understood of the user's own problem: headings, each with its lines beside it."""
    rows = [
        ("" if number else say(heading), words)
        for heading, lines in summary
        for number, words in enumerate(lines)
    ]
    width = max(_width(heading) for heading, _words in rows)
    return "".join(f"{_padded(heading, width)}  {_cell(words)}\n" for heading, words in rows)


def in_full(report: Report, problem: Words) -> str:
    return "".join(printable(line) + "\n" for line in _report(report, problem))


def of_trial(report: Report, problem: Words) -> str:
    """What follows the program's own output and standard error."""
    lines = list(_verdict(report, problem))
    if report.seconds is not None:
        lines.append(say(_("It took {seconds} s.", seconds=round(report.seconds, 3))))
    lines += _memory(report)
    if report.tried and report.verdict not in (Verdict.ACCEPTED, Verdict.NOT_JUDGED):
        lines += _section(_("expected"), report.tried.expected or "")
    lines += what_next(report)
    return "".join(printable(line) + "\n" for line in lines)


def as_table(solutions: Sequence[Solution], marks: Table, skipped: Sequence[str]) -> str:
    """By student, with the heading and the notes below, where a terminal leaves them in sight."""

    def marking(verdict: Words, figures: list[Words]) -> list[Words]:
        return [*figures[: marks.verdict_at], verdict, *figures[marks.verdict_at :]]

    rows = [
        [
            solution.student or "",
            solution.name,
            *marking(verdict, figures),
            "; ".join(map(_cell, remarks)),
        ]
        for solution, (verdict, figures, remarks) in zip(solutions, marks.lines, strict=True)
    ]
    rows = [rows[at] for at in marks.order]
    titles = [_("Student"), _("File"), *marking(_("Verdict"), marks.figures), _("Cause or hint")]
    table = [list(map(_cell, row)) for row in (titles, *rows)]
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    lines = [line for question in marks.questions for line in (*asking(question), "")]
    lines += ["  ".join(map(_padded, row, widths)).rstrip() for row in table]
    if skipped:
        lines += ["", say(marks.skipped), *(f"  {printable(s)}" for s in skipped)]
    advice = _("For each full report, add --report FOLDER, or judge one file alone.")
    return "\n".join([*lines, "", *map(_cell, (marks.heading, *marks.notes, advice)), ""])


def _cell(words: Words) -> str:
    return printable(words if isinstance(words, str) else say(words))


def _verdict(report: Report, problem: Words) -> Iterator[str]:
    title = _("{verdict} ({problem})", verdict=report.title, problem=problem)
    yield f"{say(title)}: {say(report.cause)}"
    if report.hint and report.hint.words != report.cause:
        yield say(_("hint: {hint}", hint=report.hint.words))
    yield from map(say, report.notes)


def asking(question: Question) -> Iterator[str]:
    yield say(question.words)
    yield from _with_options([answer for answer in question.answers if not answer.generator])


def _with_options(answers: Sequence[Answer], indent: str = "  ") -> Iterator[str]:
    for answer in answers:
        option = _option(answer)
        words = _("{name}: {words}", name=answer.words, words=option) if option else answer.words
        yield indent + say(words)


def _option(answer: Answer) -> Words:
    """How to give this answer in the next command."""
    settings = answer.settings
    if answer.opens in _EDITING:
        return _EDITING[answer.opens]
    if settings.comparison:
        return f"--{settings.comparison}"
    # untranslated: options
    if settings.search_seconds:
        return f"--seconds {settings.search_seconds:g}"
    return "--time-limit S" if settings.seconds else "--tolerance E" if settings.tolerance else ""


def _memory(report: Report) -> Iterator[str]:
    if report.memory:
        yield say(_("The peak of memory was {memory} MB.", memory=round(report.memory / 2**20)))


def _scores(report: Report) -> Iterator[str]:
    if not (total := out_of(report)):
        return
    yield from ("", say(_("Score: {score}", score=total)))
    rows = [(_cell(score.title), out_of(score)) for score in report.scores]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row, score in zip(rows, report.scores, strict=True):
        words = say(_("{passed} of {total} passed", passed=score.passed, total=score.total))
        if score.not_run:
            left = ngettext("{count} test not run", "{count} tests not run", score.not_run)
            words += f", {say(left)}"
        yield "  ".join(["", *map(_padded, row, widths), words])


def _report(report: Report, problem: Words) -> Iterator[str]:
    yield from _verdict(report, problem)
    if report.seconds is not None:
        yield say(_("The slowest test took {seconds} s.", seconds=round(report.seconds, 3)))
    yield from _memory(report)
    yield from _scores(report)
    if failing := report.failing:
        yield from _section(_("input"), failing.input)
        if _is_cut(failing.input):
            yield say(_("This is only a part of the input; --save FILE writes all of it."))
        yield from _section(_("expected"), failing.expected)
        yield from _section(_("actual"), failing.actual)
    yield from _section(_("log"), report.log.partition(_SHADOW_BYTES)[0])
    yield from ["", *what_next(report)] if report.question or report.offers else ()


def what_next(report: Report) -> Iterator[str]:
    yield from asking(report.question) if report.question else ()
    yield from _with_options(report.offers, indent="  " if report.question else "")


def _is_cut(text: str) -> bool:
    if len(text) > _SHOWN_LINES * (_SHOWN_COLUMNS + 2):
        return True
    return _shown_lines(text) != [line.expandtabs() for line in text.splitlines()]


def _section(title: Message, text: str) -> list[str]:
    return ["", f"{say(title)}:", *_shown_lines(text)] if text else []


def _shown_lines(text: str) -> list[str]:
    """The first and the last few. The text may be huge, so no list of all its lines is made."""
    starts = (match[1] for match in _START_OF_LINE.finditer(text))
    first = list(islice(starts, _SHOWN_LINES // 2))
    last = deque(enumerate(starts, 1), maxlen=_SHOWN_LINES // 2)
    if last and (more := last[0][0] - 1):
        first.append(say(ngettext("... ({count:,} more line)", "... ({count:,} more lines)", more)))
    lines = [line.expandtabs() for line in (*first, *(line for _number, line in last))]
    return [f"{s[:_SHOWN_COLUMNS]} ..." if len(s) > _SHOWN_COLUMNS else s for s in lines]


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    """In a terminal's columns. Letters are composed first, as macOS decomposes file names."""
    letters = (c for c in unicodedata.normalize("NFC", text) if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in letters)
