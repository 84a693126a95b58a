"""The passes that shrink a failing input as text, whatever its format is.

The format is only guessed, and the validators say which candidates are valid. There is time for
about a hundred candidates, so the likeliest guess and the largest cut come first.

spans      the lines, values or characters that a count may count, and how to cut them
structure  guesses which number counts what
cases      guesses where each case of an input starts
indices    finds the values that number a list's items, as edges and queries do, and renumbers them
cutting    removes items, and keeps the counts and the indices true
values     makes the remaining numbers and words simpler
"""

from functools import partial

from gridwalk.inputs.shrinking import Pass, Shrinker
from gridwalk.inputs.text_passes.cutting import Cutter
from gridwalk.inputs.text_passes.values import Simplifier


def text_passes(shrinker: Shrinker) -> list[Pass]:
    cutter = Cutter(shrinker)
    simplifier = Simplifier(shrinker, cutter.structure)
    return [
        cutter.keep_beginnings,
        partial(cutter.cut, most_pieces=8),
        simplifier.lower_all,
        partial(cutter.cut, most_pieces=32),
        simplifier.lower_groups,
        cutter.cut,
        simplifier.lower_each,
        simplifier.lower_characters,
    ]
