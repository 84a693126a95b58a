"""A user's own problem as a task. It remembers what it has learnt from the jury's programs."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil

from gridwalk.files.decoding import decode
from gridwalk.files.folders import Entry, UnreadableError, natural_order
from gridwalk.inputs.shrinking import Shrinker, value_count
from gridwalk.inputs.text_passes import text_passes
from gridwalk.judge.comparison import difference
from gridwalk.judge.limits import Limits, Timing, plain
from gridwalk.judge.references import References
from gridwalk.judge.task import (
    CannotShrink,
    Fault,
    Group,
    JuryFault,
    NoAnswer,
    Pass,
    Task,
    Test,
    ungrouped,
)
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem import DerivedLimit, OwnProblem, TestFiles
from gridwalk.programs import jury
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Steps, at_once

_LARGEST_SHRUNK = 8_000_000  # characters; the passes hold a test as a list of its values


class GivenTask(Task):
    shrink_seconds = 12.0  # each candidate costs a run of the validators and the reference too

    def __init__(self, problem: OwnProblem) -> None:
        self.problem = problem
        self.name, self.label, self.files = problem.name, problem.title, problem.files
        self.references = References(self, problem)
        self._tests = {files.name: files for files in problem.tests}
        self._seconds = problem.seconds  # a derived limit becomes a number once it is worked out

    @property
    def test_count(self) -> int:
        return len(self.problem.tests)

    @property
    def accepted_note(self) -> Message:
        if isinstance(self._seconds, DerivedLimit):
            return _(
                "They are the problem's own tests. Its time limit is at least {seconds} s, and "
                "there was no need to work it out.",
                seconds=plain(self._seconds.step),
            )
        return _("They are the problem's own tests.")

    def test(self, index: int) -> Steps[Test]:
        files = self.problem.tests[index]
        return at_once(Test(_text(files.input), _text(files.answer), files.name))

    def groups(self) -> Sequence[Group]:
        found: dict[str, list[int]] = {}
        for index, files in enumerate(self.problem.tests):
            found.setdefault(files.group, []).append(index)
        by_name = sorted(found.items(), key=lambda group: natural_order(group[0]))
        return [Group(name, name, at) if name else ungrouped(at) for name, at in by_name]

    def limits(self, language: Language | None) -> Limits:
        seconds, memory = self._seconds, self.problem.memory
        if seconds is None:
            return Limits(memory=memory).with_allowance(language)
        limits = Limits(seconds.step if isinstance(seconds, DerivedLimit) else seconds, memory)
        # A limit that other languages have set is meant for PyPy, which we do not run.
        is_derived = isinstance(self.problem.seconds, DerivedLimit)
        if is_derived and language is Language.PYTHON and not self.references.has_one_in(language):
            return limits.with_allowance(language)
        return limits

    def output_limit(self, test: Test) -> int:
        return max(self.problem.output_limit, 2 * len(test.answer))

    def objection(self, test: Test) -> Steps[Message | None]:
        files, problem = self._tests.get(test.name), self.problem
        for validator in problem.validators:
            arguments = files.validator_arguments.get(validator.name, ()) if files else ()
            words = yield from jury.validate(validator, problem.convention, arguments, test.input)
            if words:
                return words
        return None

    def answer(self, text: str) -> Steps[str]:
        if files := self._test_with_input(text):
            return _text(files.answer)
        return (yield from self.references.answer(text))

    def fault(self, test: Test, output: str) -> Steps[Fault | None]:
        problem = self.problem
        own = self._tests.get(test.name) or problem
        if not problem.checkers:
            return difference(own.comparison, test.answer, output)
        for checker in problem.checkers:
            words = yield from jury.check(
                checker, problem.convention, own.checker_arguments, test, output
            )
            if words:
                return Fault(words)
        return None

    def passes(self, shrinker: Shrinker) -> Steps[Sequence[Pass]]:
        test = shrinker.best.test
        if missing := missing_to_shrink(self.problem):
            raise CannotShrink(_("It is the smallest test that fails. {more}", more=missing))
        if len(test.input) > _LARGEST_SHRUNK:
            raise _not_shrunk(_("it is larger than {size} MB", size=_LARGEST_SHRUNK // 10**6))
        if objection := (yield from self.objection(test)):
            raise _not_shrunk(objection)
        try:
            yield from self.references.believed()
        except NoAnswer as error:
            raise _not_shrunk(error.reason) from None
        return text_passes(shrinker)

    def size(self, text: str) -> Message:
        return ngettext("{count:,} value", "{count:,} values", value_count(text))

    def prepare(self, timing: Timing) -> Steps[None]:
        """A fault is passed over here, and met again by each solution that it matters to."""
        with suppress(JuryFault, NoAnswer):
            for checker in self.problem.checkers:
                yield from jury.built(checker)
            if not missing_to_shrink(self.problem):
                for validator in self.problem.validators:
                    with suppress(JuryFault):
                        yield from jury.built(validator)
                yield from self.references.believed()
            yield from self.settle_limits(timing, None)

    def settle_limits(self, timing: Timing, language: Language | None) -> Steps[None]:
        if timing.is_exact or not isinstance(self.problem.seconds, DerivedLimit):
            return
        if isinstance(self._seconds, DerivedLimit):
            yield from self._derive_limit(self._seconds, timing)
        if name := self.references.too_slow.get(language):
            words = _(
                "it is too slow here, but so is the problem's own {name}, in the same language; "
                "set a time limit yourself",
                name=name,
            )
            raise JuryFault(words)

    def _derive_limit(self, derived: DerivedLimit, timing: Timing) -> Steps[None]:
        try:
            slowest = (yield from self.references.slowest()) / timing.scale
        except NoAnswer as error:
            words = _(
                "it takes over {seconds} s, and the time limit cannot be worked out ({reason}); "
                "set one yourself",
                seconds=plain(derived.step),
                reason=error.reason,
            )
            raise JuryFault(words) from None
        self._seconds = max(1, ceil(slowest * derived.factor / derived.step)) * derived.step

    def confirm(self, test: Test) -> Steps[None]:
        if dissent := (yield from self.references.dissent(test)):
            raise _not_shrunk(_("on a smaller input, {dissent}", dissent=dissent))

    def _test_with_input(self, text: str) -> TestFiles | None:
        """Only a file of about the right size is read: it may have CRLF, or no last newline."""
        near = range(len(text) - 1, len(text) + text.count("\n") + 6)
        same_size = (files for files in self.problem.tests if files.input.size in near)
        return next((f for f in same_size if _text(f.input).strip() == text.strip()), None)


def missing_to_shrink(problem: OwnProblem) -> Message | None:
    """What the problem lacks for its failures to be shrunk, as a whole sentence."""
    if not problem.validators and not problem.references:
        return _("With an input validator and a reference solution, failures could be shrunk.")
    if not problem.validators:
        return _("With an input validator, failures could be shrunk.")
    if not problem.references:
        return _("With a reference solution, failures could be shrunk.")
    return None


def _not_shrunk(reason: Message) -> CannotShrink:
    return CannotShrink(
        _("It is the smallest test that fails, and was not shrunk: {reason}.", reason=reason)
    )


def _text(file: Entry) -> str:
    """As a program on Linux expects it: each line ends in a line feed alone."""
    try:
        text = decode(file.read(file.size)).text.replace("\r\n", "\n")
    except UnreadableError as error:
        raise JuryFault(_("{name}: {words}", name=file.path, words=error.message)) from None
    return text if text.endswith("\n") or not text else f"{text}\n"
