"""Makes the numbers and the words of an input simpler, and leaves its counts alone.

Numbers change together first, in ways that keep their order, since a failure often depends on
nothing else. One number is lowered by a binary search over the round numbers below it, which takes
about ten runs even for 18 digits.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from gridwalk.inputs.format.blocks import Field
from gridwalk.inputs.format.tables import Parsed
from gridwalk.inputs.shrinking import Shrinker, halvings, value_count
from gridwalk.programs.steps import Steps

_NUMBER = re.compile(r"(-?)(0|[1-9][0-9]{0,39})(?:\.([0-9]{1,40}))?")
# All the numbers with at most two significant digits, in order.
_ROUND = [*range(10), *(lead * 10**zeros for zeros in range(79) for lead in range(10, 100))]


class Place(NamedTuple):
    table: int
    field: Field
    item: int  # among the field's values in that table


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

    _parsed: Parsed  # the smallest input so far, during a pass

    def __init__(self, shrinker: Shrinker, parse: Callable[[], Parsed]) -> None:
        self._shrinker, self._parse = shrinker, parse
        # A search is not repeated from where it ended, unless the input has been cut since.
        self._searched: set[tuple[int, Place, int, Number]] = set()

    def lower_all(self) -> Steps[None]:
        yield from self._lower_together(self._places(are_numbers=True))

    def lower_fields(self) -> Steps[None]:
        """Each column or array."""
        places = self._places(are_numbers=True)
        for _field, group in groupby(places, key=lambda place: (place.table, place.field)):
            yield from self._lower_together(list(group))

    def lower_each(self) -> Steps[None]:
        """Equal numbers together, since they may have to stay equal, and then each alone."""
        equal = defaultdict(list)
        for place in self._places(are_numbers=True):
            equal[self._value(place)].append(place)
        for value in sorted(equal, key=lambda value: (len(value), value), reverse=True):
            if len(equal[value]) > 1:
                yield from self._lower(equal[value])
            for place in equal[value]:
                yield from self._lower([place])

    def lower_characters(self) -> Steps[None]:
        """Set pieces of each word to the least character that the words have."""
        words = {place: self._value(place) for place in self._places(are_numbers=False)}
        letters = set("".join(words.values()))
        for place, word in words.items():
            least = min(letter for letter in letters if letter.isalpha() == word[-1].isalpha())
            for size in halvings(len(word)):
                for start in range(0, len(word), size):
                    old = self._value(place)
                    piece = least * len(old[start : start + size])
                    if not old.startswith(piece, start):
                        new = old[:start] + piece + old[start + size :]
                        yield from self._first([place], [[new]])

    def _places(self, *, are_numbers: bool) -> list[Place]:
        """Starts a pass, with the places of the numbers that are not counts, or of the words."""
        self._parsed = self._parse()
        counts = self._parsed.format.counts
        return [
            Place(at, field, item)
            for at, table in enumerate(self._parsed.tables)
            for field, column in table.columns.items()
            if field not in counts
            for item, value in enumerate(column.values)
            if are_numbers == bool(not table.is_characters(field) and _NUMBER.fullmatch(value))
        ]

    def _value(self, place: Place) -> str:
        return self._parsed.tables[place.table].columns[place.field].values[place.item]

    def _numbers(self, places: Sequence[Place]) -> list[Number]:
        return [number for place in places if (number := _number(self._value(place)))]

    def _lower_together(self, places: list[Place]) -> Steps[None]:
        while len(places) > 1:
            if not (yield from self._first(places, _simpler_together(self._numbers(places)))):
                return

    def _lower(self, places: list[Place]) -> Steps[None]:
        """Lower numbers that are equal."""

        def first(*numbers: Number) -> Steps[bool]:
            return self._first(places, ([number] * len(places) for number in numbers))

        def now() -> Number:
            return self._numbers(places[:1])[0]

        yield from first(*(Number("", whole, 0) for whole in range(3)), now()._replace(sign=""))
        yield from first(*(now().with_decimals(most) for most in (0, 1, now().decimals // 2)))
        yield from first(now().with_whole(0), now().with_whole(1))
        size = value_count(self._shrinker.text)
        if (size, places[0], len(places), number := now()) in self._searched:
            return
        below = list(takewhile(number.digits.__gt__, _ROUND))
        while below:
            middle = len(below) // 2
            has_worked = yield from first(number._replace(digits=below[middle]))
            below = below[:middle] if has_worked else below[middle + 1 :]
        # A failure may depend on the last digits, such as on a number's being odd.
        yield from first(*(now()._replace(digits=now().digits % 10**n) for n in (1, 2, 3)))
        yield from first(*(now()._replace(digits=digits) for digits in range(3, 10)))
        self._searched.add((size, places[0], len(places), now()))

    def _first(self, places: Sequence[Place], choices: Iterable[Sequence[object]]) -> Steps[bool]:
        """Try each choice of values for these places. Did one work?"""
        self._shrinker.check_time()
        parsed, edits = self._parsed, []

        def edited(values: Sequence[object]) -> str:
            tables, changes = (
                list(parsed.tables),
                defaultdict[tuple[int, Field], dict[int, object]](dict),
            )
            for (at, field, item), value in zip(places, values, strict=True):
                changes[at, field][item] = value
            for (at, field), new in changes.items():
                old = enumerate(tables[at].columns[field].values)
                tables[at] = tables[at].with_values(field, (new.get(*each) for each in old))
            edits.append(tables)
            return parsed.text(tables)

        index = yield from self._shrinker.first(map(edited, choices))
        if index is not None:
            self._parsed = parsed._replace(tables=edits[index])
        return index is not None
