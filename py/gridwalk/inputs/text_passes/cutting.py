"""Removes items from the lists of an input, and keeps its counts and its indices true.

A cut is one way to shorten one list, under one guess. Each is tried on halves, then on quarters
and so on. A wrong guess gives only invalid candidates, so the cuts of the best guess, and those
that have worked before, are always two steps ahead of the others.
"""

from collections.abc import Hashable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, groupby
from typing import NamedTuple

from gridwalk.inputs.shrinking import Shrinker
from gridwalk.inputs.text_passes.indices import (
    Indices,
    find_indices,
    first_component,
    keep_vertices,
    renumber,
)
from gridwalk.inputs.text_passes.spans import Characters, Lines, Place, Span, Values, natural
from gridwalk.inputs.text_passes.structure import HEADER_WIDTH, Guess, Section, Structure
from gridwalk.programs.steps import Steps

_CONVINCING = 5  # items in a list whose cut is not valid by chance
_MOST_VERTICES = 10**6
_MOST_LINES = 12  # in a block whose lines are shortened one by one


class Method(Enum):
    """What becomes of the values that may be indices."""

    LEAVE = auto()
    RENUMBER = auto()
    DROP_EDGES = auto()
    MERGE_VERTICES = auto()


class Cut(NamedTuple):
    size: int  # how many items the list has
    spans: Sequence[Span]  # that lose the same items
    count_place: Place | None = None
    is_likely: bool = True
    method: Method = Method.LEAVE
    indices: Indices | None = None

    def keep(self, structure: Structure, items: Sequence[int]) -> str:
        """The input with only these items."""
        draft, indices = structure.draft(), self.indices
        spans, fields = self.spans, [field for field, _numbers in indices.fields] if indices else []
        if indices and indices.edges and self.method is not Method.RENUMBER:
            keep_vertices(draft, indices, items, merges=self.method is Method.MERGE_VERTICES)
            spans = [span for span in spans if all(span != s for _p, s in indices.edges.claims)]
            fields = [field for field in fields if field.section != indices.edges]
        for span in spans:
            span.keep(draft, items)
        if indices:
            renumber(draft, indices, items, fields)
        if self.count_place:
            draft.put(self.count_place, len(items))
        return draft.text()


class Key(NamedTuple):
    """Names a cut in a way that lasts while the input shrinks."""

    subject: Hashable  # the count, or else the section
    form: Hashable = None  # what it is taken to count
    method: Method = Method.LEAVE


class Cutter:
    def __init__(self, shrinker: Shrinker) -> None:
        self._shrinker = shrinker
        self._structure = Structure("")
        self._known_cuts: dict[Key, Cut] | None = None
        self._proven: set[Key] = set()  # the cuts that have worked
        self._forms: dict[Hashable, Hashable] = {}  # what each count has turned out to count

    def structure(self) -> Structure:
        """That of the smallest input so far."""
        self._shrinker.check_time()
        if self._structure.text != (text := self._shrinker.text):
            self._structure, self._known_cuts = Structure(text), None
        return self._structure

    def keep_beginnings(self) -> Steps[None]:
        """Keep 4 items of a long list, or else 16, 64 and so on: short inputs are quick to try."""
        length = 4
        while keys := [key for key, cut in self._cuts().items() if cut.size >= 4 * length]:
            for key in keys:
                cut = self._cuts().get(key)
                if cut and cut.size >= 4 * length and (self._is_likely(key) or cut.count_place):
                    # Some lists must be of odd length, and some of even length.
                    yield from self._attempt(key, range(length + cut.size % 2))
            length *= 4

    def cut(self, most_pieces: int | None = None) -> Steps[None]:
        """Divide each list into ever more pieces, and try it without each piece."""
        pieces = 2
        while pieces <= (
            most_pieces or 8 * max((c.size for c in self._cuts().values()), default=0)
        ):
            for key in sorted(self._cuts(), key=self._is_likely, reverse=True):
                while (yield from self._sweep(key, pieces)):
                    pass
            pieces *= 2

    def _sweep(self, key: Key, pieces: int) -> Steps[bool]:
        if not (cut := self._cuts().get(key)):
            return False
        if not self._is_likely(key):
            pieces //= 4
        if pieces < 2 or pieces >= 4 * cut.size:
            return False
        if pieces == 2 and cut.indices and cut.indices.edges:
            # The vertices that matter need not have neighbouring numbers.
            used, component = cut.indices.used(), first_component(cut.indices)
            for items in (sorted(component), [v for v in used if v not in component], used):
                if items and (yield from self._attempt(key, items)):
                    return True
        length = -(-cut.size // pieces)
        length -= length % 2 if length > 3 else 0
        has_worked = False
        for end in range(cut.size, 0, -length):
            if not (cut := self._cuts().get(key)):
                break
            items = [*range(min(cut.size, end - length)), *range(end, cut.size)]
            if items or (cut.size == 1 and cut.count_place and not cut.indices):
                has_worked |= yield from self._attempt(key, items)
        return has_worked

    def _attempt(self, key: Key, items: Sequence[int]) -> Steps[bool]:
        cut = self._cuts()[key]
        if len(items) >= cut.size:
            return False
        has_worked = yield from self._shrinker.attempt(cut.keep(self.structure(), items))
        if has_worked:
            self._proven.add(key)
            if cut.count_place and cut.size >= _CONVINCING:
                self._forms[key.subject] = key.form
        return has_worked

    def _is_likely(self, key: Key) -> bool:
        return key in self._proven or self._cuts()[key].is_likely

    def _cuts(self) -> dict[Key, Cut]:
        structure = self.structure()
        if self._known_cuts is None:
            self._known_cuts = {}
            for key, cut in _all_cuts(structure, self._forms):
                self._known_cuts.setdefault(key, cut)
        return self._known_cuts


def _all_cuts(structure: Structure, forms: dict[Hashable, Hashable]) -> Iterator[tuple[Key, Cut]]:
    """Only the guesses that agree best with what is known of the counts are used."""
    if cases := structure.cases:
        yield Key("cases"), Cut(len(cases.bounds) - 1, [Lines(cases.bounds)], cases.count_place)
    for _case, group in groupby(structure.guesses, key=lambda guess: guess.case):
        guesses = list(group)
        agreement = [
            sum(forms.get(key.subject) == key.form for key, *_rest in _lists(structure, guess))
            for guess in guesses
        ]
        is_best = guesses[0].is_best or max(agreement) > 0
        for guess in (g for g, n in zip(guesses, agreement, strict=True) if n == max(agreement)):
            for key, cut in chain(_counted_cuts(structure, guess), _other_cuts(structure, guess)):
                yield key, cut._replace(is_likely=cut.is_likely and is_best)
            is_best = False


def _lists(structure: Structure, guess: Guess) -> Iterator[tuple[Key, Place, int, list[Span]]]:
    """Each number that may be a count: its place, its value, and the spans that it counts."""
    numbers = {section.lines.start: number for number, section in enumerate(guess.sections)}
    claims = [(n, claim) for n, section in enumerate(guess.sections) for claim in section.claims]
    for place in sorted(
        {*structure.counts(guess.sections), *(claim.place for _n, claim in claims)}
    ):
        own = [(number, claim.span) for number, claim in claims if claim.place == place]
        form = tuple((number, type(span).__name__, span.extra) for number, span in own)
        key = Key((guess.case, numbers[place.line], place.column), form)
        yield key, place, int(structure.rows[place.line][place.column]), [s for _n, s in own]


def _counted_cuts(structure: Structure, guess: Guess) -> Iterator[tuple[Key, Cut]]:
    """The cuts of each list whose length is stated, and of the vertices of each graph."""
    for key, place, size, spans in _lists(structure, guess):
        if spans or size <= _MOST_VERTICES:
            indices = find_indices(structure, guess, place, size)
            for rank, method in enumerate(_methods(size, spans, indices)):
                is_likely = rank == 0 or method is Method.MERGE_VERTICES
                renumbered = None if method is Method.LEAVE else indices
                yield (
                    key._replace(method=method),
                    Cut(size, spans, place, is_likely, method, renumbered),
                )


def _other_cuts(structure: Structure, guess: Guess) -> Iterator[tuple[Key, Cut]]:
    for number, section in enumerate(guess.sections):
        for name, cut in _cuts_within(structure, section):
            yield Key((guess.case, number), name), cut


def _methods(size: int, spans: list[Span], indices: Indices | None) -> list[Method]:
    """The likeliest first."""
    if indices and indices.edges:
        claim = indices.edges.line_count
        if not spans:
            return [Method.DROP_EDGES, Method.MERGE_VERTICES]
        if not claim or claim.span not in spans:  # they may be queries
            return [Method.RENUMBER, Method.MERGE_VERTICES, Method.DROP_EDGES, Method.LEAVE]
        if claim.span.extra:  # a tree
            return [Method.MERGE_VERTICES, Method.RENUMBER, Method.LEAVE]
        return [Method.RENUMBER, Method.LEAVE, Method.MERGE_VERTICES]
    if not spans:
        return []
    if not indices or not indices.fields:
        return [Method.LEAVE]
    most = max(numbers.most for _field, numbers in indices.fields)
    if indices.permutations or (size > HEADER_WIDTH and most > size // 2):
        return [Method.RENUMBER, Method.LEAVE]
    return [Method.LEAVE, Method.RENUMBER]


def _cuts_within(structure: Structure, section: Section) -> Iterator[tuple[Hashable, Cut]]:
    """The cuts of the lists in a section that no header counts."""
    lines, rows = section.lines, structure.rows
    if len(lines) > 1 and not section.line_count:
        yield "lines", Cut(len(lines), [Lines(range(lines.start, lines.stop + 1))])
    if any(not isinstance(claim.span, Lines) for claim in section.claims):
        return
    if len(lines) > 1 and structure.is_even(lines):
        width = len(rows[lines.start])
        if width > 3:
            yield "columns", Cut(width, [Values(lines)], is_likely=width > HEADER_WIDTH)
        if width == 1 and (length := structure.word_length(lines, 0)) > 1:
            yield "characters", Cut(length, [Characters(lines, 0)])
    for number, line in enumerate(lines if len(lines) <= _MOST_LINES else ()):
        row, one = rows[line], range(line, line + 1)
        if len(row) > 1 and all(map(structure.counts_itself, lines)):
            yield (number, "counted"), Cut(len(row) - 1, [Values(one, 1)], Place(line, 0))
        elif len(row) > (3 if len(rows) > 1 else 1):
            yield (number, "values"), Cut(len(row), [Values(one)], None, len(row) > HEADER_WIDTH)
        for column, word in enumerate(row if len(row) <= _MOST_LINES else ()):
            if len(word) > 1 and not _is_number(word):
                for name, cut in _word_cuts(Characters(one, column), len(word)):
                    yield (number, column, name), cut


def _word_cuts(span: Characters, length: int) -> Iterator[tuple[Hashable, Cut]]:
    yield "word", Cut(length, [span])
    for factor in (2, 3, 4):
        if length % factor == 0 and length > factor:
            size = length // factor
            yield ("parts", factor), Cut(size, [span._replace(parts=factor)], is_likely=False)
            yield ("groups", factor), Cut(size, [span._replace(width=factor)], is_likely=False)


def _is_number(word: str) -> bool:
    """A long string of digits, or one of bits, is taken for a word."""
    digits = word.removeprefix("-").replace(".", "", 1)
    is_bits = len(word) > 3 and {*word} <= {"0", "1"}
    return natural(digits) is not None and not is_bits
