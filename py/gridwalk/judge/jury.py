"""A problem at work: its tests and answers. What needs a program is made once for a class."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import NamedTuple

from gridwalk.files.decoding import for_program, shown, to_bytes
from gridwalk.files.folders import Entry
from gridwalk.inputs.generator import Generator
from gridwalk.judge.checkers import check, validate
from gridwalk.judge.loading import Loaded, is_stored, read, stored
from gridwalk.judge.own_checker import SMALL_TESTS, OwnChecker
from gridwalk.judge.references import NoAnswer, References
from gridwalk.judge.stream import Stream
from gridwalk.messages import _
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Problem, Test
from gridwalk.programs import jury
from gridwalk.programs.jury import JuryError
from gridwalk.programs.steps import Once, Steps, all_of, at_once, side_by_side

GENERATED_TESTS = 50
_PER_SIZE = 4  # of those, before the size grows


class GeneratedTests(NamedTuple):
    tests: list[Test]  # fewer than the usual number if the generator has no more different inputs
    is_constant: bool = False


class Jury:
    """Any method that returns Steps may raise JuryError."""

    def __init__(self, problem: Problem) -> None:
        self.checker = OwnChecker(problem, self._small_tests, self._untrusted_output)
        self.problem, self.references = problem, References(problem, self.checker)
        self._made: dict[str, Once[Loaded]] = {}  # the tests that are not stored, by name
        self._generated = Once(self._generate)

    @cached_property
    def generator(self) -> Generator:
        assert self.problem.generator
        return Generator(self.problem.generator)

    def load(self, test: Test) -> Steps[Loaded]:
        if is_stored(test):
            return stored(test)
        made = self._made.setdefault(test.name, Once(partial(self._make, test)))
        return (yield from made.result())

    def generated_tests(self) -> Steps[GeneratedTests]:
        """The same for every solution, to follow the problem's own."""
        return (
            self._generated.result() if self.problem.can_generate else at_once(GeneratedTests([]))
        )

    def answer(self, given: bytes) -> Steps[bytes]:
        """A right output for any input. Raises NoAnswer."""
        if functions := self.problem.functions:
            try:
                return functions.answer(shown(given)).encode()
            except Refusal as error:
                raise NoAnswer(error.message) from None
        if known := self.stored_with_input(given):
            return known.answer
        return (yield from self.references.answer(given))

    def builds(self) -> Iterator[Steps[object]]:
        """Those that judging is sure to need, for cores that would be idle."""
        problem = self.problem
        yield from map(jury.built, problem.checkers)
        if problem.can_generate:
            yield self.references.tester(problem.references[0])
            yield jury.built(self.generator.as_run)

    def ensure_valid(self, generated: Loaded) -> Steps[None]:
        if reason := (yield from validate(self.problem, generated)):
            words = _("the generator printed an input that is not valid: {reason}", reason=reason)
            raise JuryError(words, generated.input)

    def is_answer_steady(self, loaded: Loaded) -> Steps[bool]:
        try:
            again = yield from self.references.answer(loaded.input)
        except NoAnswer:
            return False
        mismatch = yield from check(self.problem, loaded, again, self.checker)
        return not mismatch or bool(mismatch.question)

    def _make(self, test: Test) -> Steps[Loaded]:
        if isinstance(test.input, Entry):
            given = read(test.input)
        else:
            (made,) = yield from Generator(test.input.generator).inputs([test.input.request])
            given = to_bytes(made.text)
        answer = read(test.answer) if test.answer else (yield from self.answer(given))
        return Loaded(given, answer, test)

    def _small_tests(self) -> Steps[list[Loaded]]:
        """Only stored ones if there are any: to trust a reference then takes the checker."""
        tests = list(filter(is_stored, self.problem.tests)) or self.problem.tests
        if not tests and self.problem.can_generate:
            tests = (yield from self._generate(SMALL_TESTS)).tests
        return (yield from all_of(map(self.load, tests[:SMALL_TESTS])))

    def _untrusted_output(self, given: bytes) -> Steps[bytes | None]:
        """Of the first reference that ends well."""
        for program in self.problem.references:
            with suppress(JuryError):
                if (outcome := (yield from self.references.run(program, given))).passed:
                    return outcome.run.output
        return None

    def _generate(self, count: int = GENERATED_TESTS) -> Steps[GeneratedTests]:
        stream, tests = Stream(self.generator, self.references, 0, _PER_SIZE), list[Test]()
        while len(tests) < count and not stream.is_exhausted:
            for steps in side_by_side((yield from stream.next_round())):
                loaded = yield from steps
                if stream.accept(loaded) and loaded and loaded.test:
                    yield from self.ensure_valid(loaded)
                    self._made[loaded.name] = Once(partial(at_once, loaded))
                    tests.append(loaded.test)
                if len(tests) == count or stream.is_exhausted:
                    break
        return GeneratedTests(tests, stream.is_constant)

    def stored_with_input(self, given: bytes) -> Loaded | None:
        """Only a file of about the right size is read: it may have CRLF, or no last newline."""
        wanted = for_program(given).strip()
        near = range(len(wanted), len(given) + given.count(b"\n") + 6)
        for test in filter(is_stored, self.problem.tests):
            is_near = isinstance(test.input, Entry) and test.input.size in near
            if is_near and (loaded := stored(test)).input.strip() == wanted:
                return loaded
        return None
