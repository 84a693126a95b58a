"""Makes the numbers and the words of an input simpler, and leaves its counts alone.

Numbers change together first, in ways that keep their order, since a failure often depends on
nothing else. One number is lowered by a binary search over the round numbers below it, which takes
about ten runs even for 18 digits.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from gridwalk.inputs.shrinking import Shrinker, halvings
from gridwalk.inputs.text_passes.indices import fields_of
from gridwalk.inputs.text_passes.spans import Place
from gridwalk.inputs.text_passes.structure import Structure
from gridwalk.programs.steps import Steps

_NUMBER = re.compile(r"(-?)(0|[1-9][0-9]{0,39})(?:\.([0-9]{1,40}))?")
# All the numbers with at most two significant digits, in order.
_ROUND = [*range(10), *(lead * 10**zeros for zeros in range(79) for lead in range(10, 100))]


class Number(NamedTuple):
    """-1.50 is Number("-", 150, 2). A validator may insist on the number of decimals."""

    sign: str
    digits: int
    decimals: int

    def __str__(self) -> str:
        whole, fraction = divmod(self.digits, 10**self.decimals)
        text = f"{whole}.{fraction:0{self.decimals}}" if self.decimals else str(whole)
        return self.sign + text if self.digits else text

    @property
    def whole(self) -> int:
        return self.with_decimals(0).digits

    def with_whole(self, whole: int) -> "Number":
        return self._replace(digits=whole * 10**self.decimals)

    def with_decimals(self, most: int) -> "Number":
        """Rounds away from zero, which many values may not be."""
        dropped = max(0, self.decimals - most)
        return Number(self.sign, -(-self.digits // 10**dropped), self.decimals - dropped)


def _number(value: str) -> Number | None:
    if not (match := _NUMBER.fullmatch(value)):
        return None
    sign, whole, fraction = match.groups("")
    return Number(sign, int(whole + fraction), len(fraction))


def _simpler_together(numbers: list[Number]) -> Iterator[list[Number]]:
    """Ways to change several numbers at once, the boldest first."""
    wholes = sorted({number.whole for number in numbers})
    for least in (0, 1):
        yield [number.with_whole(min(least, number.whole))._replace(sign="") for number in numbers]
    ranks = {whole: rank for rank, whole in enumerate(wholes, min(1, wholes[0]))}
    yield [number.with_whole(ranks[number.whole]) for number in numbers]
    for decimals in (0, 1, 3):
        yield [number.with_decimals(decimals) for number in numbers]
    for divisor in [*(10**zeros for zeros in halvings(len(str(wholes[-1])) - 1)), 2]:
        yield [number.with_whole(-(-number.whole // divisor)) for number in numbers]
    if wholes[0] > 1:
        yield [n._replace(digits=n.digits - (wholes[0] - 1) * 10**n.decimals) for n in numbers]


class Simplifier:
    """No pass here adds or removes a value, so places stay true throughout each."""

    def __init__(self, shrinker: Shrinker, structure: Callable[[], Structure]) -> None:
        self._shrinker, self._structure = shrinker, structure
        # A search is not repeated from where it ended, unless the input has been cut since.
        self._searched: set[tuple[int, Place, int, Number]] = set()

    def lower_all(self) -> Steps[None]:
        yield from self._lower_together([place for field in self._fields() for place in field])

    def lower_groups(self) -> Steps[None]:
        """Each column or array, and then each line."""
        fields, lines = self._fields(), defaultdict(list)
        for field in fields:
            yield from self._lower_together(field)
            for place in field:
                lines[place.line].append(place)
        for places in lines.values() if len(lines) <= 8 else ():
            yield from self._lower_together(places)

    def lower_each(self) -> Steps[None]:
        """Equal numbers together, since they may have to stay equal, and then each alone."""
        rows, equal = self._structure().rows, defaultdict(list)
        for line, row in enumerate(rows):
            for column, value in enumerate(row):
                equal[value].append(Place(line, column))
        free = {place for field in self._fields() for place in field}
        for value in sorted(equal, key=lambda value: (len(value), value), reverse=True):
            places = [place for place in equal[value] if place in free]
            if len(places) > 1:
                yield from self._lower(places)
            for place in places:
                yield from self._lower([place])

    def lower_characters(self) -> Steps[None]:
        """Set pieces of each word to the least character that the words have."""
        rows = self._structure().rows
        words = [
            Place(line, column)
            for line, row in enumerate(rows)
            for column, value in enumerate(row)
            if not _number(value)
        ]
        letters = {letter for line, column in words for letter in rows[line][column]}
        for place in words:
            word = rows[place.line][place.column]
            least = min(letter for letter in letters if letter.isalpha() == word[-1].isalpha())
            for size in halvings(len(word)):
                for start in range(0, len(word), size):
                    new = (
                        word[:start]
                        + least * len(word[start : start + size])
                        + word[start + size :]
                    )
                    if new != word and (yield from self._attempt([place], [new])):
                        word = new

    def _fields(self) -> list[list[Place]]:
        """The places of the numbers that are not counts."""
        structure = self._structure()
        guesses = [guess for guess in structure.guesses if guess.is_best] or structure.guesses[:1]
        return [
            [
                Place(line, column)
                for line in field.section.lines
                for column in range(len(structure.rows[line]))[field.columns]
                if _NUMBER.fullmatch(structure.rows[line][column])
            ]
            for guess in guesses
            for field in fields_of(structure, guess)
        ]

    def _numbers(self, places: Sequence[Place]) -> list[Number]:
        rows = self._structure().rows
        return [number for line, column in places if (number := _number(rows[line][column]))]

    def _lower_together(self, places: list[Place]) -> Steps[None]:
        while len(places) > 1:
            numbers = self._numbers(places)
            for simpler in _simpler_together(numbers):
                if simpler != numbers and (yield from self._attempt(places, simpler)):
                    break
            else:
                return

    def _lower(self, places: list[Place]) -> Steps[None]:
        """Lower numbers that are equal."""

        def attempt(new: Number) -> Steps[bool]:
            return self._attempt(places, [new] * len(places))

        def now() -> Number:
            return self._numbers(places[:1])[0]

        for whole in range(3):
            yield from attempt(Number("", whole, 0))
        yield from attempt(now()._replace(sign=""))
        for decimals in (0, 1, now().decimals // 2):
            yield from attempt(now().with_decimals(decimals))
        for whole in range(2):
            yield from attempt(now().with_whole(whole))
        size = sum(map(len, self._structure().rows))
        if (size, places[0], len(places), number := now()) in self._searched:
            return
        below = list(takewhile(number.digits.__gt__, _ROUND))
        while below:
            middle = len(below) // 2
            has_worked = yield from attempt(number._replace(digits=below[middle]))
            below = below[:middle] if has_worked else below[middle + 1 :]
        # A failure may depend on the last digits, such as on a number's being odd.
        for length in range(1, len(str(now().digits))):
            if (yield from attempt(now()._replace(digits=now().digits % 10**length))) or length > 2:
                break
        for digits in range(3, min(10, now().digits)):
            yield from attempt(now()._replace(digits=digits))
        self._searched.add((size, places[0], len(places), now()))

    def _attempt(self, places: Sequence[Place], values: Sequence[object]) -> Steps[bool]:
        structure = self._structure()
        rows = {line: list(structure.rows[line]) for line in {place.line for place in places}}
        for (line, column), value in zip(places, values, strict=True):
            rows[line][column] = str(value)
        draft = structure.draft()
        for line, row in rows.items():
            draft.lines[line] = " ".join(row)
        return self._shrinker.attempt(draft.text())
