"""The tests of a user's own problem, given and generated, side by side as .in and .out files."""

import re

from gridwalk.export.archive import Files
from gridwalk.judge.jury import GivenTask
from gridwalk.judge.task import JuryFault
from gridwalk.messages import Message, _, ngettext
from gridwalk.programs.requests import Steps
from gridwalk.tasks.generated.task import CONSTANT, GeneratedTask

_LONGEST_NAME = 50  # characters; the number in front keeps the names apart


def files(task: GivenTask) -> Steps[Files]:
    """In the order in which the judge runs them. Raises JuryFault."""
    if not task.test_count:
        raise JuryFault(_("the problem has no tests"))
    found: Files = {}
    digits, previous = max(3, len(str(task.test_count))), None
    for index in range(task.test_count):
        test = yield from task.test(index)
        if test == previous:  # the generator has no more different inputs
            break
        name = re.sub(r"\W+", "-", test.name)[-_LONGEST_NAME:]
        for suffix, text in (("in", test.input), ("out", test.answer)):
            found[f"{index + 1:0{digits}}-{name}.{suffix}"] = text.encode(errors="replace")
        previous = test
    return found


def notes(task: GivenTask, written: Files) -> list[Message]:
    """How many tests there are, and what the files alone do not tell."""
    found = [ngettext("{count:,} test", "{count:,} tests", len(written) // 2)]
    if isinstance(task, GeneratedTask) and task.stream.is_constant:
        found.append(CONSTANT)
    if task.problem.checkers:
        found.append(_("The checker is not among the files, and comparing text may be too strict."))
    return found
