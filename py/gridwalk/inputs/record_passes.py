"""The passes that shrink a generated input, by editing its record and replaying that.

Whatever the edit, the generator then prints an input of its own, so no candidate is malformed.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, islice
from random import Random

from gridwalk.inputs.generator import Generated, Generator
from gridwalk.inputs.recorder import Draw, Request
from gridwalk.inputs.shrinking import Pass, Shrinker, halvings, value_count
from gridwalk.programs.steps import Steps

Record = Sequence[Draw]

_DRAWS_IN_A_JOB = 20_000  # starting the generator costs more than a small run, so runs share a job
_MOST_IN_A_JOB = 24
_SHORT = 16  # draws; only so short a record is worth trying in pairs
_MOST_IDLE = 3  # draws at a site, after which it is taken to be no count
_FRESH_INPUTS = 80
_FRESH_SEEDS = 4  # at a time, from a generator that needs a job for each


class RecordPasses:
    def __init__(self, generator: Generator, shrinker: Shrinker, made: Generated) -> None:
        """`made` is the shrinker's input, with its record if the generator is recorded."""
        self._generator, self._shrinker = generator, shrinker
        self._record, self._seed = made.record, made.request["seed"]
        self._count_sites: set[str] = set()  # those whose values control other draws
        self._idle_draws = Counter[str]()  # by site, how many were seen to control none
        self._has_tried_fresh = False

    def all(self) -> Sequence[Pass]:
        return [self._lower_counts, self._drop, self._simplify, self._fresh, self._lower_values]

    def _lower_counts(self) -> Steps[None]:
        """Lower a draw, see which sites then draw less, and cut as much from them anywhere."""
        index = 0
        while index < len(self._record):
            draw, has_shrunk = self._record[index], False
            may_be_count = (
                draw.site in self._count_sites or self._idle_draws[draw.site] < _MOST_IDLE
            )
            if may_be_count and draw.value > draw.simplest:
                if (yield from self._lost_draws(index, draw.value - draw.simplest)):
                    self._count_sites.add(draw.site)
                    has_shrunk = yield from self._lower_count(index)
                else:
                    self._idle_draws[draw.site] += 1
            index += not has_shrunk

    def _lower_count(self, index: int) -> Steps[bool]:
        draw = self._record[index]
        for step in halvings(draw.value - draw.simplest):
            lost = yield from self._lost_draws(index, step)
            lowered = _with_values(self._record, {index: draw.value - step})
            cuts = _cuts(lowered, index, draw.value, step, lost)
            # Fewer items may still fail if they are larger, as when their sum overflows.
            largest = {i: each.high for i, each in enumerate(lowered) if each.site in lost}
            records = (_without(lowered, cut) for cut in cuts)
            if (yield from self._attempt(chain(records, [_with_values(lowered, largest)]))):
                return True
        return False

    def _lost_draws(self, index: int, step: int) -> Steps[Counter[str]]:
        """How many draws each site loses if one value is lowered by the step."""
        self._shrinker.check_time()
        lowered = _with_values(self._record, {index: self._record[index].value - step})
        for made in (yield from self._generator.inputs([self._replaying(lowered)])):
            return Counter(d.site for d in self._record) - Counter(d.site for d in made.record)
        return Counter[str]()

    def _drop(self) -> Steps[None]:
        """Drop a few draws in a row, for a loop that no count controls."""
        for length in (3, 2, 1) if len(self._record) <= 10 * _SHORT else ():
            starts = range(len(self._record) - length + 1)
            yield from self._attempt(_without(self._record, range(s, s + length)) for s in starts)

    def _simplify(self) -> Steps[None]:
        """Change many values at once, which keeps what they have in common."""
        while (yield from self._attempt(self._simpler_records())):
            pass

    def _simpler_records(self) -> Iterator[Record]:
        record = self._record
        groups: dict[object, list[int]] = {}
        for index, draw in enumerate(record):
            for key in (draw.site, (draw.low, draw.high), draw.simplest):
                groups.setdefault(key, []).append(index)
        for group in dict.fromkeys(map(tuple, groups.values())):
            yield _with_values(record, {i: record[i].simplest for i in group})
            yield _by_rank(record, group)
            for divisor in (10, 2):
                yield _with_values(record, {i: int(record[i].value / divisor) for i in group})
            yield _with_values(record, {i: record[i].high for i in group})  # as with random() < p
        for length in halvings(len(record) // 2):
            for start in range(0, len(record), length):
                block = range(start, min(start + length, len(record)))
                yield _with_values(record, {i: record[i].simplest for i in block})
        for index, draw in enumerate(record[: 10 * _SHORT]):
            yield _with_values(record, {index: -draw.value if draw.value < 0 else draw.high})
            yield _with_values(record, {index: int(draw.value / 10)})

    def _fresh(self) -> Steps[None]:
        """Try new, small inputs, once: a smaller failure may be of a kind that no edit leads to."""
        if self._has_tried_fresh:
            return
        self._has_tried_fresh, rng = True, Random(self._seed)
        requests: list[Request] = [
            {
                "seed": int(rng.random() * 10**9),
                "size": 1 + number // 12,
                "capped": "first" if number % 3 == 2 else "all",
                "most_draws": 2 * len(self._record) + 100,
                "wants_record": True,
            }
            for number in range(_FRESH_INPUTS)
        ]
        in_a_job = len(requests) if self._generator.is_recorded else _FRESH_SEEDS
        for start in range(0, len(requests), in_a_job):
            self._shrinker.check_time()
            found = yield from self._generator.inputs(requests[start : start + in_a_job])
            yield from self._offer(
                sorted(found, key=lambda made: (value_count(made.text), len(made.text)))
            )

    def _lower_values(self) -> Steps[None]:
        """Lower equal values together, then each alone, and then any two by as much."""
        for value in sorted({draw.value for draw in self._record}, reverse=True):
            equal = [i for i, draw in enumerate(self._record) if draw.value == value]
            if len(equal) > 1:
                yield from self._lower(equal)
        for index in range(len(self._record)):
            yield from self._lower([index])
        count = len(self._record)
        for pair in combinations(range(count), 2) if count <= _SHORT else ():
            if (yield from self._attempt([_moved(self._record, pair, 1)])):
                yield from self._lower(pair)

    def _lower(self, group: Sequence[int]) -> Steps[None]:
        """Move some values as far toward their simplest as they can go, all by one distance.

        A few likely distances come first. If none works, the values are taken to be at their limit,
        so that they are not bisected again in every round.
        """
        most = _room(self._record, group)
        likely = [d for d in (most, most - 1, most - 2, most - 3, most // 2, 2, 1) if d > 0]
        if not (yield from self._attempt(_moved(self._record, group, d) for d in likely)):
            return
        start = self._record
        works, fails = 0, _room(start, group) + 1
        while fails - works > 1:
            middle = (works + fails) // 2
            if (yield from self._attempt([_moved(start, group, middle)])):
                works = middle
            else:
                fails = middle

    def _attempt(self, records: Iterable[Record]) -> Steps[bool]:
        """Keep the first of these that gives a smaller input which still fails."""
        changed = (record for record in records if record != self._record)
        in_a_job = max(1, min(_MOST_IN_A_JOB, _DRAWS_IN_A_JOB // max(1, len(self._record))))
        while requests := [self._replaying(record) for record in islice(changed, in_a_job)]:
            self._shrinker.check_time()
            if (yield from self._offer((yield from self._generator.inputs(requests)))):
                return True
        return False

    def _offer(self, found: Sequence[Generated]) -> Steps[bool]:
        index = yield from self._shrinker.first(made.text for made in found)
        if index is not None:
            self._record = found[index].record
        return index is not None

    def _replaying(self, record: Record) -> Request:
        replay: dict[str, list[int]] = {}
        for draw in record:
            replay.setdefault(draw.site, []).append(draw.value)
        most = max(2 * len(record), len(self._shrinker.text) // 10) + 200
        return {"seed": self._seed, "most_draws": most, "replay": replay, "wants_record": True}


def _cuts(
    record: Record, index: int, count: int, step: int, lost: Counter[str]
) -> Iterator[Iterable[int]]:
    """The draws to cut for `step` of the `count` items that the draw at `index` counts."""
    yield ()  # the last items go by themselves
    places = {site: list[int]() for site in lost}
    for place in range(index + 1, len(record)):
        if record[place].site in lost:
            places[record[place].site].append(place)
    if not (places := {site: found for site, found in places.items() if found}):
        return
    heads = min(places.values())  # where each item starts
    for first in range(0, count - step + 1, step):
        items = range(first, first + step)
        # Each item has as many draws at a site, as in parallel arrays or the rows of a grid.
        yield [
            place
            for site, found in places.items()
            for place in found[first * lost[site] // step : items.stop * lost[site] // step]
        ]
        # Items differ in length, as the cases of an input do.
        if items.stop < len(heads):
            yield range(heads[first], heads[items.stop])
        # The items are the columns of a grid, or both its rows and its columns.
        for site, found in places.items():
            is_square = lost[site] == count**2 - (count - step) ** 2
            if lost[site] > step:
                cells = enumerate(found[: count**2 if is_square else lost[site] // step * count])
                yield [
                    p for n, p in cells if n % count in items or (is_square and n // count in items)
                ]


def _room(record: Record, group: Sequence[int]) -> int:
    """How far all of these draws can move toward their simplest values."""
    if max(group) >= len(record):  # an earlier edit has made the record shorter
        return 0
    return min(abs(record[i].value - record[i].simplest) for i in group)


def _moved(record: Record, group: Sequence[int], distance: int) -> Record:
    if distance > _room(record, group):
        return record
    signs = {i: 1 if record[i].value > record[i].simplest else -1 for i in group}
    return _with_values(record, {i: record[i].value - signs[i] * distance for i in group})


def _by_rank(record: Record, group: Sequence[int]) -> Record:
    """With the plainest values that are in the same order, such as 1 3 2 for 10 75 40."""
    values = sorted({record[i].value for i in group})
    least = max(record[group[0]].low, -sum(value < 0 for value in values))
    ranks = {value: rank for rank, value in enumerate(values, least)}
    return _with_values(record, {i: ranks[record[i].value] for i in group})


def _with_values(record: Record, values: dict[int, int]) -> Record:
    changed = list(record)
    for index, value in values.items():
        changed[index] = record[index]._replace(value=value)
    return changed


def _without(record: Record, places: Iterable[int]) -> Record:
    cut = set(places)
    return [draw for place, draw in enumerate(record) if place not in cut]
