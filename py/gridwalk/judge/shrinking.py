"""Has a failing input shrunk: chooses the passes, and says which of their candidates still fail."""

from collections.abc import Callable, Sequence

from gridwalk.files.decoding import to_bytes, to_text
from gridwalk.inputs.generator import Generated
from gridwalk.inputs.record_passes import RecordPasses
from gridwalk.inputs.shrinking import Pass, Shrinker, value_count
from gridwalk.inputs.text_passes import text_passes
from gridwalk.judge.checkers import validate
from gridwalk.judge.jury import Jury
from gridwalk.judge.references import NoAnswer
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem import GeneratorRun
from gridwalk.problem.summary import missing_to_shrink
from gridwalk.programs.jury import JuryError
from gridwalk.programs.steps import Steps

SECONDS = 8.0
_SECONDS_WITH_PROGRAMS = 12.0  # each candidate costs a run of the validators and the reference too
_LARGEST = 8_000_000  # bytes; the passes hold an input as a list of its values


class CannotShrink(Exception):
    """No smaller input could be trusted."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason  # a whole sentence


class Shrinking:
    """Call `passes`, `shrink` and `confirm` in turn. The first and last raise CannotShrink."""

    def __init__(
        self, jury: Jury, tester: Tester, failed: Outcome, clock: Callable[[], float]
    ) -> None:
        self._jury, self._tester, self._failed, self._clock = jury, tester, failed, clock
        self._outcomes: dict[str, Outcome] = {}  # of the candidates that failed
        self._shrinker: Shrinker | None = None
        test = failed.loaded.test
        source = test.input if test else None
        self._made_by = source if isinstance(source, GeneratorRun) and source.request else None

    @property
    def smallest(self) -> Outcome:
        """So far."""
        return self._outcomes.get(self._shrinker.text if self._shrinker else "", self._failed)

    def size(self, outcome: Outcome) -> Message:
        text = to_text(outcome.loaded.input)
        if functions := self._jury.problem.functions:
            return functions.size(text)
        return ngettext("{count:,} value", "{count:,} values", value_count(text))

    def passes(self) -> Steps[Sequence[Pass]]:
        problem, generator_run = self._jury.problem, self._made_by
        if self._failed.loaded.input in self._jury.counterexamples:
            raise CannotShrink(_("An earlier search found this input."))
        if not problem.functions and not generator_run:
            yield from self._ensure_text_can_shrink()
        text = to_text(self._failed.loaded.input)
        self._shrinker = shrinker = Shrinker(text, self._still_fails, self._clock)
        if problem.functions:
            return problem.functions.passes(shrinker)
        if not generator_run or not generator_run.request:
            return text_passes(shrinker)
        generator = self._jury.generator(generator_run.generator)
        made = Generated(text, generator_run.request)
        if generator.is_recorded:
            again = yield from generator.inputs([{**made.request, "wants_record": True}])
            made = again[0] if again else made
        passes = RecordPasses(generator, shrinker, made).all()
        return [*passes, *text_passes(shrinker)] if problem.validators else passes

    def shrink(self, passes: Sequence[Pass]) -> Steps[bool]:
        """True if nothing was left to try, and False if the time ran out."""
        assert self._shrinker
        seconds = SECONDS if self._jury.problem.functions else _SECONDS_WITH_PROGRAMS
        return self._shrinker.shrink(passes, seconds)

    def confirm(self) -> Steps[None]:
        """Check the answer to the smallest input in another way."""
        jury, loaded = self._jury, self.smallest.loaded
        if not jury.problem.references or self.smallest is self._failed:
            return
        if self._made_by and not (yield from jury.is_answer_steady(loaded)):
            raise CannotShrink(_("The reference does not give the same answer each time."))
        if difference := (yield from jury.references.compare(loaded)):
            raise _not_shrunk(_("on a smaller input, {difference}", difference=difference))

    def _ensure_text_can_shrink(self) -> Steps[None]:
        problem, loaded = self._jury.problem, self._failed.loaded
        if missing := missing_to_shrink(problem):
            raise CannotShrink(_("It is the smallest test that fails. {more}", more=missing))
        if len(loaded.input) > _LARGEST:
            raise _not_shrunk(_("it is larger than {size} MB", size=_LARGEST // 10**6))
        if reason := (yield from validate(problem, loaded)):
            raise _not_shrunk(reason)
        try:
            yield from self._jury.references.trusted()
        except NoAnswer as error:
            raise _not_shrunk(error.reason) from None

    def _still_fails(self, text: str) -> Steps[bool]:
        """A built-in problem's own passes make only valid inputs."""
        problem, loaded = self._jury.problem, self._failed.loaded._replace(input=to_bytes(text))
        if not problem.functions and (yield from validate(problem, loaded)):
            return False
        try:
            outcome = yield from self._tester.run((yield from self._jury.answered(loaded)))
        except JuryError:  # the jury's programs may fail on what the jury never tried
            return False
        if outcome.signature != self._failed.signature:
            return False
        self._outcomes[text] = outcome
        return True


def _not_shrunk(reason: Message) -> CannotShrink:
    return CannotShrink(
        _("It is the smallest test that fails, and was not shrunk: {reason}.", reason=reason)
    )
