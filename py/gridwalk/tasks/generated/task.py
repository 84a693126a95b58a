"""A problem with a generator, as a task: its given tests, and then generated ones."""

from collections.abc import Sequence
from contextlib import suppress

from gridwalk.inputs.generator import Generated, Generator
from gridwalk.inputs.record_passes import RecordPasses
from gridwalk.inputs.shrinking import Shrinker
from gridwalk.inputs.text_passes import text_passes
from gridwalk.judge.jury import GivenTask
from gridwalk.judge.limits import Timing
from gridwalk.judge.stream import Stream
from gridwalk.judge.task import CannotShrink, Group, JuryFault, NoAnswer, Pass, Test
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem import OwnProblem
from gridwalk.programs.requests import Steps

GENERATED_TESTS = 50


class GeneratedTask(GivenTask):
    def __init__(
        self, problem: OwnProblem, count: int = GENERATED_TESTS, seed: int = 0, per_size: int = 4
    ) -> None:
        """`count` is the number of generated tests, and `per_size` of those at each size."""
        super().__init__(problem)
        assert problem.generator
        self.generator = Generator(problem.generator)
        self.stream = Stream(self.generator, self.references, seed, per_size)
        self._count, self._generated = count, list[Test]()
        self._origins: dict[str, Generated] = {}  # by the name of the test

    @property
    def test_count(self) -> int:
        return len(self.problem.tests) + self._count

    @property
    def accepted_note(self) -> Message:
        if self.stream.is_constant:
            return CONSTANT
        return ngettext(
            "{count} of them was made by the problem's generator.",
            "{count} of them were made by the problem's generator.",
            self._count,
        )

    def test(self, index: int) -> Steps[Test]:
        """A generator that has too few different inputs gives its last one again."""
        if (number := index - len(self.problem.tests)) < 0:
            return (yield from super().test(index))
        while len(self._generated) <= number and not self.stream.is_exhausted:
            if test := (yield from self.next_test()):
                yield from self.check_valid(test)
                self._generated.append(test)
        if not self._generated:
            yield from self.next_test()  # which says why there is none
        return self._generated[min(number, len(self._generated) - 1)]

    def groups(self) -> Sequence[Group]:
        generated = range(len(self.problem.tests), self.test_count)
        return [*super().groups(), Group("generated", _("generated"), generated)]

    def next_test(self) -> Steps[Test | None]:
        try:
            yield from self.references.believed()
        except NoAnswer as error:
            raise JuryFault(error.reason) from None
        test = yield from self.stream.next()
        if test and self.stream.made:
            self._origins[test.name] = self.stream.made._replace(text="")
        return test

    def check_valid(self, test: Test) -> Steps[None]:
        if objection := (yield from self.objection(test)):
            words = _(
                "the generator printed an input that is not valid: {reason}", reason=objection
            )
            raise JuryFault(words, test.input)

    def prepare(self, timing: Timing) -> Steps[None]:
        yield from super().prepare(timing)
        with suppress(JuryFault):
            yield from self.test(self.test_count - 1)

    def passes(self, shrinker: Shrinker) -> Steps[Sequence[Pass]]:
        if not (made := self._origins.get(shrinker.best.test.name)):
            return (yield from super().passes(shrinker))
        if self.generator.is_recorded:
            again = yield from self.generator.inputs([{**made.request, "wants_record": True}])
            made = again[0] if again else made
        passes = RecordPasses(self.generator, shrinker, made).all()
        return [*passes, *text_passes(shrinker)] if self.problem.validators else passes

    def confirm(self, test: Test) -> Steps[None]:
        if not (yield from self.is_answer_steady(test)):
            raise CannotShrink(_("The reference does not give the same answer each time."))
        yield from super().confirm(test)

    def is_answer_steady(self, test: Test) -> Steps[bool]:
        try:
            again = yield from self.references.answer(test.input)
        except NoAnswer:
            return False
        return not (yield from self.fault(test, again))


CONSTANT = _("The generator prints the same input every time: does it use random numbers?")
