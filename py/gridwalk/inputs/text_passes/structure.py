"""Guesses the structure of an input: which number counts which lines, values or characters.

A guess divides the input into sections, such as a header, an array and a block of m lines. Each
section has a cost, which is low if a number before it states its size. The cheapest guesses are
found as shortest paths from the first line to the end. In "4 4" either number may count the four
lines that follow, so there are several guesses, and the validators tell them apart.
"""

import heapq
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import count, pairwise
from typing import NamedTuple

from gridwalk.inputs.text_passes.cases import find_cases
from gridwalk.inputs.text_passes.spans import Characters, Draft, Lines, Place, Span, Values, natural

HEADER_WIDTH = 6  # the most values on a line of counts and parameters
_MOST_GUESSES = 5
_MOST_CASES = 8  # that are looked into; cutting whole cases comes first
_SAMPLE = 20  # lines that stand for a whole block

# The costs of sections. Only their order matters much.
_COUNTED = 0.5
_HEADER, _HEADER_VALUE = 1.0, 0.25
_UNCOUNTED_LINE, _UNCOUNTED_BLOCK, _UNEXPLAINED_REST = 2.75, 3.5, 9.0
# What is added for each reason to doubt a count.
_OFF_BY_ONE, _DOUBLED, _SINGLE_ITEM, _RAGGED, _USED_BEFORE, _SLIGHT = 0.45, 0.8, 0.9, 2.5, 0.2, 0.05
_MARGIN = 2.3  # a guess that costs this much more than the best is dropped


class Claim(NamedTuple):
    """A number is taken to count a span."""

    place: Place
    span: Span


class Section(NamedTuple):
    lines: range
    claims: tuple[Claim, ...] = ()
    is_header: bool = False  # its numbers may count what follows

    @property
    def line_count(self) -> Claim | None:
        return next((claim for claim in self.claims if isinstance(claim.span, Lines)), None)


class Guess(NamedTuple):
    sections: tuple[Section, ...]
    is_best: bool
    case: int | None  # that it covers, if not the whole input


class Naturals(NamedTuple):
    all: list[int]
    least: int
    most: int


class Structure:
    def __init__(self, text: str) -> None:
        self.text, self._ending = text, "\n" if text.endswith("\n") else ""
        self.lines = text.removesuffix("\n").split("\n")
        self.rows = [line.split() for line in self.lines]
        widths = list(map(len, self.rows))
        changes = [line for line, (a, b) in enumerate(pairwise(widths), 1) if a != b]
        self._width_changes = [*changes, len(widths)]
        self._naturals: dict[tuple[range, int, int | None], Naturals | None] = {}
        self.cases = find_cases(self.rows)
        self.guesses: list[Guess] = []
        if self.cases and len(self.cases.bounds) - 1 <= _MOST_CASES:
            for case, (first, end) in enumerate(pairwise(self.cases.bounds)):
                found = enumerate(self._cheapest(first, end))
                self.guesses += [Guess(each, rank == 0, case) for rank, each in found]
        found = enumerate(self._cheapest(0, len(self.rows)))
        self.guesses += [Guess(each, rank == 0 and not self.cases, None) for rank, each in found]

    def draft(self) -> Draft:
        return Draft(self.lines, self._ending)

    def counts(self, sections: tuple[Section, ...]) -> dict[Place, int]:
        """The numbers in the headers, each of which may be a count."""
        return {
            Place(section.lines.start, column): number
            for section in sections
            if section.is_header
            for column, value in enumerate(self.rows[section.lines.start])
            if (number := natural(value))
        }

    def naturals(self, lines: range, columns: slice) -> Naturals | None:
        """These values as numbers, if they all could be indices."""
        if (key := (lines, columns.start, columns.stop)) not in self._naturals:
            values = [
                value for row in self.rows[lines.start : lines.stop] for value in row[columns]
            ]
            digits, self._naturals[key] = "".join(values), None
            if digits.isascii() and digits.isdigit() and natural(max(values, key=len)) is not None:
                numbers = list(map(int, values))
                self._naturals[key] = Naturals(numbers, min(numbers), max(numbers))
        return self._naturals[key]

    def counts_itself(self, line: int) -> bool:
        row = self.rows[line]
        return bool(row) and row[0] == str(len(row) - 1)

    def is_even(self, lines: range) -> bool:
        """Do these lines all have as many values?"""
        return self._end_of_width(lines.start) >= lines.stop

    def word_length(self, lines: range, column: int | None) -> int:
        """The length that the words of a column share, or else 0. None means whole lines."""
        words = (self.lines[at] if column is None else self.rows[at][column] for at in lines)
        length = len(next(words))
        return length if all(len(word) == length for word in words) else 0

    def _end_of_width(self, line: int) -> int:
        return self._width_changes[bisect_right(self._width_changes, line)]

    def _cheapest(self, first: int, end: int) -> list[tuple[Section, ...]]:
        order, visits = count(), Counter[int]()
        queue: list[tuple[float, int, tuple[Section, ...]]] = [(0, next(order), ())]
        found: list[tuple[Section, ...]] = []
        limit = float("inf")
        while queue and queue[0][0] < limit and len(found) < _MOST_GUESSES:
            cost, _order, sections = heapq.heappop(queue)
            line = sections[-1].lines.stop if sections else first
            visits[line] += 1
            if line == end:
                found.append(sections)
                limit = min(limit, cost + _MARGIN)
            elif visits[line] <= _MOST_GUESSES:
                for more, section in self._next_sections(sections, line, end):
                    heapq.heappush(queue, (cost + more, next(order), (*sections, section)))
        return found

    def _next_sections(
        self, before: tuple[Section, ...], line: int, end: int
    ) -> Iterator[tuple[float, Section]]:
        """Each section that may start at a line, with its cost."""
        row, one, counts = self.rows[line], range(line, line + 1), self.counts(before)
        used = {claim.place for section in before for claim in section.claims}
        if len(row) <= HEADER_WIDTH:
            yield _HEADER + _HEADER_VALUE * len(row), Section(one, is_header=True)
        else:
            yield _UNCOUNTED_LINE, Section(one)
        for doubt, claim in self._widths(one, counts):
            yield _COUNTED + doubt, Section(one, (claim,))
        for doubt, claim in self._own_counts(line):
            yield _COUNTED + doubt, Section(one, (claim,), is_header=len(row) <= HEADER_WIDTH)
        for place, number in counts.items():
            for height, extra, doubt in _forms(number):
                stop = line + (number + extra) * height
                if line < stop <= end:
                    claim = Claim(place, Lines(range(line, stop + 1, height), extra))
                    cost = _COUNTED + doubt + _USED_BEFORE * (place in used)
                    for more, section in self._blocks(range(line, stop), claim, counts):
                        yield cost + more, section
        if (stop := min(end, self._end_of_width(line))) > line + 1:
            yield _UNCOUNTED_BLOCK, Section(range(line, stop))
        yield _UNEXPLAINED_REST, Section(range(line, end))

    def _blocks(
        self, lines: range, height: Claim, counts: dict[Place, int]
    ) -> Iterator[tuple[float, Section]]:
        """A counted block as a list of lines, and as a grid if its width is stated too."""
        sample, plain = lines[:_SAMPLE], Section(lines, (height,))
        if not self.is_even(lines):
            is_regular = all(map(self.counts_itself, sample)) or self.word_length(lines, None) > 6
            yield 0 if is_regular else _RAGGED, plain
        else:
            # In "n m" before edges, the count of lines is the second.
            vertices = counts.get(Place(height.place.line, height.place.column - 1), 0)
            ends = [natural(value) for line in sample for value in self.rows[line][:2]]
            are_edges = len(ends) > len(sample) and all(
                end is not None and end <= vertices for end in ends
            )
            yield -_SLIGHT * are_edges, plain
        for doubt, width in self._widths(lines, counts):
            # Two or three values to a line are more often a record than a row of a grid.
            is_record = isinstance(width.span, Values) and len(self.rows[lines.start]) <= 3
            doubt += _USED_BEFORE if is_record else -_USED_BEFORE
            yield doubt + _SLIGHT * (width.place <= height.place), Section(lines, (height, width))

    def _widths(self, lines: range, counts: dict[Place, int]) -> Iterator[tuple[float, Claim]]:
        """The counts that may state how many values or characters each of these lines has."""
        row, text = self.rows[lines.start], self.lines[lines.start]
        # The blanks between numbers are no characters of a grid.
        may_be_word = len(row) == 1 or not any(map(str.isdigit, text[:_SAMPLE]))
        for place, number in counts.items():
            for width, extra, doubt in _forms(number):
                size = (number + extra) * width
                if size == len(row) > 0 and self.is_even(lines):
                    yield doubt, Claim(place, Values(lines, 0, width, extra))
                elif may_be_word and size == len(text) > 1 and self.word_length(lines, None):
                    doubt += _SINGLE_ITEM * (text.isdigit() and size <= 3)
                    yield doubt, Claim(place, Characters(lines, None, width, extra=extra))

    def _own_counts(self, line: int) -> Iterator[tuple[float, Claim]]:
        """A line may start with the count of its other values, or with the length of its word."""
        row, one = self.rows[line], range(line, line + 1)
        for column, value in enumerate(row[: min(2, len(row) - 1)]):
            place, number, rest = Place(line, column), natural(value), len(row) - column - 1
            for width in (1, 2):
                if number and number * width == rest:
                    doubt = _DOUBLED * (width - 1 + column) + 1.2 * _SINGLE_ITEM * (rest <= 3)
                    yield doubt, Claim(place, Values(one, column + 1, width))
            if number == len(row[-1]) and natural(row[-1]) is None:
                yield _DOUBLED, Claim(place, Characters(one, len(row) - 1))


def _forms(number: int) -> list[tuple[int, int, float]]:
    """A count n may stand for n, n - 1, n + 1 or 2n things: (size of an item, extra, doubt)."""
    if number == 1:
        return [(1, 0, _SINGLE_ITEM)]
    doubt = _SINGLE_ITEM * (number == 2)
    return [
        (1, 0, 0),
        (1, -1, _OFF_BY_ONE + doubt),
        (1, 1, _DOUBLED + doubt),
        (2, 0, _DOUBLED + doubt),
    ]
