"""Turns the user's text into a problem, its cases and the notes about them.

hypothesis  one guess at how to read the text: a layout, an opening and a problem
reading     the result of parsing under one hypothesis: cases, or an error
warning     a hint that a reading is wrong although it has no error, such as a side that is
            below the statement's minimum

`_best` chooses among the readings by the first of these rules that applies:

1. The first reading with no error and no warning.
2. The statement's format, if just one line of a case is wrong or missing. That line is the error.
3. The reading that accounts for the most numbers.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gridwalk.files.decoding import BOM, UTF8, decode
from gridwalk.grids import PROBLEMS, GridProblem
from gridwalk.grids.common.detection import candidates
from gridwalk.grids.common.rules import Finding, Severity
from gridwalk.grids.reading.cases import Cases
from gridwalk.grids.reading.format import MAX_BYTES
from gridwalk.grids.reading.openings import Opening, is_strained, openings
from gridwalk.grids.reading.parser import Parser
from gridwalk.grids.reading.preview import Preview
from gridwalk.grids.reading.remarks import Kind, ReadError, Remark
from gridwalk.grids.reading.source import Layout, Source
from gridwalk.grids.reading.strict import spelling_breaches
from gridwalk.grids.reading.tokens import Role
from gridwalk.grids.reading.writing import write
from gridwalk.messages import _

# An input on one line has no rows to check. The only evidence that its values were counted rightly
# is that it ends exactly where it should, and each of these notes says that it does not.
_BAD_ENDINGS = (Kind.IGNORED, Kind.IGNORED_DATA, Kind.SKIPPED_DATA, Kind.NO_ZERO, Kind.VALUE_SHORT)
_UNUSUAL = (Kind.COUNT, Kind.SIZE_TWICE, Kind.NO_SIZE, Kind.SMALL)


class Input(NamedTuple):
    """An input that has an answer."""

    problem: GridProblem
    cases: Cases
    notes: list[Remark]
    encoding: str
    is_sure: bool  # False if the input could also belong to another problem

    @property
    def rest(self) -> int | None:
        """Where the text that was ignored after the end of the input starts, if there is any."""
        return self.cases.rest

    def answers(self) -> Iterator[str]:
        """The output of each case in turn."""
        return self.problem.answers(self.cases)

    def tidy(self) -> str:
        """The same cases, spelled as the statement prescribes."""
        return write(self.cases, self.problem.rules.FORMAT)

    def breaches(self) -> list[Remark]:
        """Everything that makes the input invalid in strict mode."""
        found = [note for note in self.notes if note.breach]
        if self.encoding.startswith(("utf-16", "utf-32")):
            words = _(
                "the file is saved as {encoding}, expected ASCII", encoding=self.encoding.upper()
            )
            found.append(Remark(0, 0, 1, 1, words))
        explained = {note.start for note in found}
        spelling = spelling_breaches(self.cases, self.tidy(), explained=bool(found))
        found += [breach for breach in spelling if breach.start not in explained]
        return sorted(found, key=lambda note: note[:2])


class LoadError(ReadError):
    """A ReadError, with the problem that the input was read as."""

    def __init__(self, message: Remark, problem: GridProblem) -> None:
        super().__init__(message)
        self.problem = problem


class _Hypothesis(NamedTuple):
    layout: Layout
    opening: Opening
    problem: GridProblem
    alternatives: list[GridProblem]  # other problems that the input could belong to


class _Reading(NamedTuple):
    hypothesis: _Hypothesis
    parser: Parser
    error: Remark | None = None
    warnings: int = 0

    @property
    def is_clean(self) -> bool:
        return not self.error and not self.warnings

    @property
    def is_one_bad_line(self) -> bool:
        """Is the input in the statement's format, with no guesses, but for one line?"""
        is_unusual = any(kind in self.parser.notes for kind in _UNUSUAL)
        return self.parser.is_one_bad_line and not is_unusual and not self.hypothesis.layout.remark


def load(data: str | bytes, name: str | None = None) -> Input:
    """Read an input as the named problem, or as the one it looks like. Raises ReadError."""
    if len(data) > MAX_BYTES:
        words = _("the input is larger than the limit of {limit} MB", limit=MAX_BYTES // 10**6)
        raise ReadError(Remark(0, 0, 1, 1, words))
    text, encoding, has_bom = (data, UTF8, False) if isinstance(data, str) else decode(data)
    if has_bom:
        text = BOM + text  # for the strict check to find
    (layout, _opening, problem, _alternatives), parser, error, _warnings = _best(Source(text), name)
    if layout.is_error and layout.remark:
        raise LoadError(layout.remark, problem)
    if error:
        guesses = [parser.source.message(*span, words) for span, words in parser.guesses.values()]
        for guess in filter(None, [layout.remark, *guesses]):
            words = _(
                "{error} (a guess on line {line}: {guess})",
                error=error.text,
                line=guess.line,
                guess=guess.text,
            )
            error = error._replace(text=words)
        if not name:
            words = _("{error} (read as {problem})", error=error.text, problem=problem.label)
            error = error._replace(text=words)
        raise LoadError(error, problem)
    notes = parser.notes
    return Input(
        problem, parser.cases, notes.messages(), encoding, Kind.AMBIGUOUS_PROBLEM not in notes
    )


def _best(source: Source, name: str | None) -> _Reading:
    """The first clean answer; else an error on one bad line; else the reading that fits best."""
    readings: list[_Reading] = []
    for reading in filter(None, map(_read, _hypotheses(source, name))):
        if reading.is_clean:
            # A reading with labels removed still ends in an error, so one bad line is preferred.
            if not (
                reading.hypothesis.layout.is_error and any(r.is_one_bad_line for r in readings)
            ):
                return reading
            break
        readings.append(reading)
    if not readings:
        raise source.error(0, 0, _("found no numbers, expected a size and then a grid"))
    # If a layout and an opening give an answer for one problem, drop their errors for the others.
    answered = [reading.hypothesis[:2] for reading in readings if not reading.error]
    readings = [r for r in readings if not r.error or r.hypothesis[:2] not in answered]
    # Prefer one bad line, then the most numbers matched, then no error, then the fewest warnings.
    return min(
        readings,
        key=lambda r: (not r.is_one_bad_line, -r.parser.matched, bool(r.error), r.warnings),
    )


def _hypotheses(source: Source, name: str | None) -> Iterator[_Hypothesis]:
    """The most ordinary first."""
    for layout in _layouts(source):
        for opening in openings(layout.source):
            if name:
                yield _Hypothesis(layout, opening, PROBLEMS[name], [])
                continue
            preview = Preview(layout.source, opening[-1])
            likeliest, possible = candidates(PROBLEMS.values(), preview)
            # On one line, any number after a grid looks like a size, which makes detection
            # unreliable. So try every possible problem.
            for problem in possible if opening[-1].flat else likeliest:
                alternatives = [
                    p for p in possible if p is not problem and preview.fits(p.rules.FORMAT)
                ]
                yield _Hypothesis(layout, opening, problem, alternatives)


def _layouts(source: Source) -> Iterator[Layout]:
    yield Layout(source)
    from gridwalk.grids.reading.layouts import layouts  # most inputs never need it

    yield from layouts(source)


def _read(hypothesis: _Hypothesis) -> _Reading | None:
    """Parse under one hypothesis.

    One with only weak evidence gives None, unless it leads to an input that the statement allows.
    """
    layout, opening, problem, alternatives = hypothesis
    flat, is_counted = opening[-1].flat, any(token.role is Role.COUNT for token in opening)
    parser = Parser(layout.source, opening, problem.rules.FORMAT)
    if layout.remark and layout.is_noted:
        parser.notes.add(Kind.LAYOUT, [layout.remark])
    for rival in alternatives:
        words = _(
            "read as {problem}, but it could be {rival}; name the problem to be sure",
            problem=problem.label,
            rival=rival.label,
        )
        parser.notes.add(Kind.AMBIGUOUS_PROBLEM, [Remark(0, 0, 1, 1, words, breach=False)])
    may_be_chance = layout.may_be_chance or (flat and is_counted)
    try:
        parser.read()
        breaks_rules = _apply_rules(problem, parser) and not layout.is_error
    except ReadError as error:
        return None if may_be_chance else _Reading(hypothesis, parser, error.message)
    if (layout.may_be_chance and breaks_rules) or (may_be_chance and Kind.SMALL in parser.notes):
        return None
    signs = [Kind.SMALL, *_BAD_ENDINGS] if flat else [Kind.SMALL]
    warnings = sum(kind in parser.notes for kind in signs) + is_strained(layout.source, opening)
    return _Reading(hypothesis, parser, warnings=warnings)


def _apply_rules(problem: GridProblem, parser: Parser) -> bool:
    """Note what the problem finds in each case. Is a promise of its statement broken?"""
    findings, is_broken = problem.rules.findings, False
    for case, grid in enumerate(parser.cases):
        for finding in findings(grid):
            remarks = _remarks(finding, parser.cases, case)
            if finding.severity is Severity.ERROR:
                raise ReadError(next(remarks))
            parser.notes.add(finding.kind, remarks, finding.total)
            is_broken = is_broken or finding.severity is Severity.BREACH
    return is_broken


def _remarks(finding: Finding, cases: Cases, case: int) -> Iterator[Remark]:
    breach = finding.severity is not Severity.NOTE
    for cell, words in finding.examples:
        text = _("case {case}: {finding}", case=case + 1, finding=words)
        yield cases.source.message(*cases.span(case, cell), text, breach=breach)
