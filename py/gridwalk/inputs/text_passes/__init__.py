"""The passes that shrink a failing input as text, whatever its format is.

The format is only guessed, and the validators say which candidates are valid. There is time for
about a hundred candidates, so the likeliest guess and the largest cut come first.

cuts     the ways to shorten the lists of a parsed input, with its counts kept true
indices  finds the values that number a list's items, as edges and queries do, and renumbers them
cutting  guesses the formats, and tries their cuts
values   makes the remaining numbers and words simpler
"""

from functools import partial

from gridwalk.inputs.shrinking import Pass, Shrinker
from gridwalk.inputs.text_passes.cutting import Cutter
from gridwalk.inputs.text_passes.values import Simplifier


def text_passes(shrinker: Shrinker) -> list[Pass]:
    cutter = Cutter(shrinker)
    simplifier = Simplifier(shrinker, cutter.likeliest)
    return [
        cutter.keep_beginnings,
        partial(cutter.cut, most_pieces=8),
        simplifier.lower_all,
        partial(cutter.cut, most_pieces=32),
        simplifier.lower_fields,
        cutter.cut,
        simplifier.lower_each,
        simplifier.lower_characters,
        partial(cutter.cut, lag=1),
    ]
