"""Finds the recursion behind a Python program's memory limit.

Python's frames are on the heap, so under a raised recursion limit they fill the memory, and the
program is killed with no traceback. Under a lower limit, Python itself names the line.
"""

import re
from dataclasses import replace

from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import _
from gridwalk.problem.functions import Hint
from gridwalk.programs import logs
from gridwalk.programs.building import build
from gridwalk.programs.steps import Steps

_SETS_LIMIT = re.compile(r"\bsetrecursionlimit\s*\(")
_BYTES_A_CALL = 2_000  # more than most take, so that the lower limit comes before the memory's


def deep_recursion(tester: Tester, failed: Outcome) -> Steps[Hint | None]:
    source = tester.solution.source or ""
    if failed.verdict is not Verdict.MEMORY_LIMIT or not _SETS_LIMIT.search(source):
        return None
    depth = int(round(failed.job.memory // _BYTES_A_CALL, -3))
    lowered = _SETS_LIMIT.sub(rf"\g<0>{depth} or ", source)  # untranslated: code
    tester = replace(tester, solution=tester.solution._replace(source=lowered))
    if not (yield from build(tester.build_request)).succeeded:
        return None
    stderr = (yield from tester.run_unchecked(failed.loaded)).run.stderr
    if logs.exception(stderr) != "RecursionError" or not (blame := logs.traceback(stderr)):
        return None
    words = _(
        "line {line}: the recursion goes about {depth:,} calls deep or more, and each call takes "
        "memory; does it ever end?",
        line=blame.line,
        depth=depth,
    )
    return Hint(words, line=blame.line)
