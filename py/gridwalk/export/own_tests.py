"""The tests of a user's own problem, given and generated, side by side as .in and .out files."""

import re

from gridwalk.export.archive import Files
from gridwalk.judge.jury import Jury
from gridwalk.judge.stream import CONSTANT
from gridwalk.messages import Message, _, ngettext
from gridwalk.programs.jury import JuryError
from gridwalk.programs.steps import Steps

_LONGEST_NAME = 50  # characters; the number in front keeps the names apart


def files(jury: Jury) -> Steps[tuple[Files, list[Message]]]:
    """In the order in which the judge runs them, with notes on them. Raises JuryError."""
    generated = yield from jury.generated_tests()
    if not (tests := [*jury.problem.tests, *generated.tests]):
        raise JuryError(_("the problem has no tests"))
    found: Files = {}
    digits = max(3, len(str(len(tests))))
    for number, test in enumerate(tests, 1):
        loaded = yield from jury.load(test)
        stem = f"{number:0{digits}}-" + re.sub(r"\W+", "-", test.name)[-_LONGEST_NAME:]
        found |= {f"{stem}.in": loaded.input, f"{stem}.out": loaded.answer}
    notes = [ngettext("{count:,} test", "{count:,} tests", len(tests))]
    if generated.is_constant:
        notes.append(CONSTANT)
    if jury.problem.checkers:
        notes.append(_("The checker is not among the files, and comparing text may be too strict."))
    return found, notes
