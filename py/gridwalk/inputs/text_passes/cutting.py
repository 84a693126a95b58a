"""Tries the cuts of an input on halves, then on quarters and so on.

A wrong guess gives only invalid candidates, so the likely cuts of the likeliest format, and those
that have worked before, are some steps ahead of the others. A format is kept for as long as it
fits, since a small input says less about its format than the large one did.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from math import inf

from gridwalk.inputs.format.blocks import ANY_TEXT, InputFormat
from gridwalk.inputs.format.inference import infer
from gridwalk.inputs.format.parsing import parse
from gridwalk.inputs.format.tables import Parsed
from gridwalk.inputs.shrinking import Shrinker
from gridwalk.inputs.text_passes.cuts import Cut, cuts_of
from gridwalk.programs.steps import Steps

_MOST_GUESSES = 4
_MOST_STEPS = 5000  # of the inference
_MARGIN = 25  # a format that costs this much more than the best is not tried
_LARGE, _MARGIN_IF_LARGE = 100_000, 10  # in so many characters, a format seldom fits by chance

Key = tuple[InputFormat, Hashable]  # names a cut in a way that lasts while the input shrinks


class Cutter:
    def __init__(self, shrinker: Shrinker) -> None:
        self._shrinker = shrinker
        self._formats: list[InputFormat] = []  # the likeliest first
        self._proven: set[Key] = set()  # the cuts that have worked
        self._text = ""  # what the two below are known for
        self._parsed: dict[InputFormat, Parsed | None] = {}
        self._cuts: dict[InputFormat, dict[Hashable, Cut]] = {}

    def likeliest(self) -> Parsed:
        """The smallest input so far, in the likeliest format that still fits it."""
        if not any(map(self._parse, self._formats)):
            self._guess()
        found = filter(None, map(self._parse, [*self._formats, ANY_TEXT]))
        return next(found, Parsed(InputFormat(), (), ()))

    def keep_beginnings(self) -> Steps[None]:
        """Keep 4 items of a long list, or else 16, 64 and so on: short inputs are quick to try."""
        self._guess()
        length = 4
        while 4 * length <= self._longest():
            for key in self._keys():
                cut = self._cut(key)
                if cut and cut.size >= 4 * length and (cut.is_likely or cut.is_counted):
                    # Some lists must be of odd length, and some of even length.
                    yield from self._first(key, cut, [range(length + cut.size % 2)])
            length *= 4

    def cut(self, most_pieces: float = inf, lag: int = 4) -> Steps[None]:
        """Divide each list into ever more pieces, and try it without each piece.

        An unlikely cut makes `lag` times fewer pieces.
        """
        pieces = 2
        while pieces <= most_pieces and pieces <= 2 * self._longest():
            for key in self._keys():
                while (yield from self._sweep(key, pieces, lag)):
                    pass
            pieces *= 2

    def _sweep(self, key: Key, pieces: int, lag: int) -> Steps[bool]:
        if not (cut := self._cut(key)):
            return False
        if key not in self._proven and not (cut.is_likely and key[0] == self.likeliest().format):
            pieces //= lag
        if pieces < 2 or pieces >= 4 * cut.size:
            return False
        if pieces == 2 and (yield from self._first(key, cut, cut.subsets())) is not None:
            return True
        length = -(-cut.size // pieces)
        length -= length % 2 if length > 3 else 0
        ends, has_worked = range(cut.size, 0, -length), False
        while cut:
            size = cut.size
            rests = ([*range(min(size, end - length)), *range(end, size)] for end in ends)
            if (index := (yield from self._first(key, cut, rests))) is None:
                break
            ends, has_worked, cut = ends[index + 1 :], True, self._cut(key)
        return has_worked

    def _first(self, key: Key, cut: Cut, choices: Iterable[Sequence[int]]) -> Steps[int | None]:
        """Try keeping each choice of items. The index of the first that works."""
        text = self._shrinker.text  # which is no candidate, and so is passed over
        index = yield from self._shrinker.first(
            cut.keep(items) if cut.allows(items) else text for items in choices
        )
        if index is not None:
            self._proven.add(key)
        return index

    def _guess(self) -> None:
        """Adds the best guesses for the input as it is now."""
        self._formats = list(filter(self._parse, self._formats))[:1]
        self._parse(ANY_TEXT)
        margin = _MARGIN if len(self._text) < _LARGE else _MARGIN_IF_LARGE
        for (parsed,) in islice(infer([self._text], margin, _MOST_STEPS), _MOST_GUESSES):
            self._parsed[parsed.format] = parsed
            self._formats.append(parsed.format)

    def _parse(self, input_format: InputFormat) -> Parsed | None:
        self._shrinker.check_time()
        if self._text is not self._shrinker.text:
            self._text, self._parsed, self._cuts = self._shrinker.text, {}, {}
        if input_format not in self._parsed:
            self._parsed[input_format] = parse(input_format, self._text)
        return self._parsed[input_format]

    def _cuts_of(self, input_format: InputFormat) -> dict[Hashable, Cut]:
        parsed = self._parse(input_format)
        if input_format not in self._cuts:
            self._cuts[input_format] = dict(cuts_of(parsed)) if parsed else {}
        return self._cuts[input_format]

    def _keys(self) -> Iterator[Key]:
        for each in dict.fromkeys([self.likeliest().format, *self._formats, ANY_TEXT]):
            yield from [(each, name) for name in self._cuts_of(each)]

    def _cut(self, key: Key) -> Cut | None:
        return self._cuts_of(key[0]).get(key[1])

    def _longest(self) -> int:
        """How many items the longest list has, or at least two."""
        formats = self.likeliest().format, ANY_TEXT
        return max([2, *(cut.size for each in formats for cut in self._cuts_of(each).values())])
