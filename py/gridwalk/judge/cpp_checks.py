"""Experiments on a C or C++ solution: build it another way, and see what changes.

For a solution in another language, or a command, no experiment finds anything.
"""

import re
from dataclasses import replace

from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import _
from gridwalk.problem.functions import Hint
from gridwalk.programs import sanitizers
from gridwalk.programs.languages import is_c_family
from gridwalk.programs.logs import Blame
from gridwalk.programs.requests import Built
from gridwalk.programs.steps import Steps

UNINITIALISED = Hint(
    _(
        "it reads an uninitialised local variable or array: what it does changes with what that "
        "memory happens to hold"
    )
)

_UNSYNC = re.compile(r"^(?:(?!//).)*?\bsync_with_stdio[ \t]*\([ \t]*(false|0|NULL)[ \t]*\)", re.M)
_STDIO = re.compile(
    r"\b(?:f?(?:scanf|printf|gets|puts)|f?(?:get|put)c\w*|fread|fwrite|fclose)\s*\("
)


class CppChecks:
    def __init__(self, tester: Tester, built: Built) -> None:
        self._tester, self._built = tester, built
        self._source = tester.solution.source if is_c_family(tester.solution.language) else None

    def sanitized_tester(self) -> Steps[Tester | None]:
        if not self._source:
            return None
        if self._built.sanitized:
            return self._tester
        return (yield from _built(replace(self._tester, sanitized=True)))

    def with_sanitizers(self, outcome: Outcome) -> Steps[Outcome | None]:
        """The same test, run by the sanitized build."""
        tester = yield from self.sanitized_tester()
        if tester is self._tester:
            return outcome
        if not tester:
            return None
        return (yield from tester.run(outcome.loaded))

    def finding(self, checked: Outcome) -> Blame | None:
        """The line on which a sanitized run did something undefined."""
        return sanitizers.finding(checked.run.stderr, self._source or "")

    def is_uninitialised(self, checked: Outcome) -> Steps[bool]:
        """Does a sanitized run change if uninitialised locals hold zeros instead of the pattern?

        Each build must do the same twice, or the difference could be chance.
        """
        if not (patterned := (yield from self.sanitized_tester())):
            return False
        zeroed = yield from _built(replace(patterned, zeroed=True))
        if not zeroed:
            return False
        other = yield from zeroed.run(checked.loaded)
        if other.is_like(checked) or Verdict.NOT_JUDGED in (other.verdict, checked.verdict):
            return False
        if not (yield from zeroed.run(checked.loaded)).is_like(other):
            return False
        return (yield from patterned.run(checked.loaded)).is_like(checked)

    def mixed_streams(self, failed: Outcome) -> Steps[Hint | None]:
        """Does it pass once the streams of C++ stay in step with those of C?"""
        source = self._source or ""
        if not (first := _UNSYNC.search(source)) or not _STDIO.search(source):
            return None
        synced = _UNSYNC.sub(lambda call: source[call.start() : call.start(1)] + "true)", source)
        solution = self._tester.solution._replace(source=synced)
        tester = yield from _built(replace(self._tester, solution=solution))
        if not tester or not (yield from tester.run(failed.loaded)).may_have_passed:
            return None
        line = source.count("\n", 0, first.start()) + 1
        words = _(
            "line {line}: after sync_with_stdio(false), cin and cout must not be mixed with C's "
            "functions such as scanf and printf; without that call it passes this test",
            line=line,
        )
        return Hint(words, line=line)


def _built(tester: Tester) -> Steps[Tester | None]:
    built: Built = yield tester.build_request
    return tester if built.succeeded else None
