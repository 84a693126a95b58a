"""A problem at work: its tests and answers. What needs a program is made once for a class."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gridwalk.files.decoding import for_program, shown, to_bytes
from gridwalk.files.folders import Entry
from gridwalk.inputs.generator import Generator, fixed_input
from gridwalk.inputs.recorder import STDOUT
from gridwalk.judge.checkers import check
from gridwalk.judge.file_names import FileNames, named_by
from gridwalk.judge.loading import Loaded, is_stored, read, stored
from gridwalk.judge.own_checker import SMALL_TESTS, OwnChecker
from gridwalk.judge.references import NoAnswer, References
from gridwalk.judge.stream import Stream, caveats, require_tests, take_turns
from gridwalk.messages import Message
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Problem, Test
from gridwalk.programs import jury
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.steps import Once, Steps, all_of, at_once

GENERATED_TESTS = 50
_MOST_INVALID = 500  # inputs that are skipped, in making them
_PER_SIZE = 4  # of those, before the size grows


class GeneratedTests(NamedTuple):
    tests: list[Test]  # fewer than the usual number if the generator has no more different inputs
    notes: Sequence[Message] = ()


class Jury:
    """Any method that returns Steps may raise JuryError."""

    def __init__(self, problem: Problem) -> None:
        self.checker = OwnChecker(problem, self._small_tests, self._untrusted_output)
        self.problem, self.references = problem, References(problem, self.checker)
        self._made: dict[str, Once[Loaded]] = {}  # the tests that are not stored, by name
        trusted = list(filter(problem.is_trusted, problem.generators))
        self._generated = Once(partial(self._generate, trusted, GENERATED_TESTS))
        self._generators: dict[JuryProgram, Generator] = {}
        self.counterexamples: list[bytes] = []  # that searches have found, the latest first

    def generator(self, program: JuryProgram) -> Generator:
        """It remembers whether its draws can be recorded."""
        if program not in self._generators:
            found = (named_by(each, self.problem) for each in program.alternatives)
            names = next(found, FileNames())  # what it prints beside a test.in is only a remark
            self._generators[program] = Generator(program, [*names.inputs, STDOUT, *names.outputs])
        return self._generators[program]

    def stream(self, program: JuryProgram, seed: int, per_size: int) -> Stream:
        return Stream(self.problem, self.generator(program), self.references, seed, per_size)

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

    def answered(self, loaded: Loaded) -> Steps[Loaded]:
        """With its answer, unless the problem has nothing to give one. Raises NoAnswer."""
        if not self.problem.functions and not self.problem.references:
            return loaded._replace(has_answer=False)
        return loaded._replace(answer=(yield from self.answer(loaded.input)))

    def builds(self) -> Iterator[Steps[object]]:
        """Those that judging is sure to need, for cores that would be idle."""
        problem = self.problem
        yield from map(jury.built, problem.checkers)
        if problem.generators:
            yield from map(self.references.tester, problem.references[:1])
            yield from (jury.built(self.generator(each).as_run) for each in problem.generators)
            yield from map(jury.built, problem.validators)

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
        elif test.input.request is None:
            given = yield from fixed_input(test.input.generator)
        else:
            (made,) = yield from self.generator(test.input.generator).inputs([test.input.request])
            given = to_bytes(made.text)
        if test.answer:
            return Loaded(given, read(test.answer), test)
        return (yield from self.answered(Loaded(given, test=test)))

    def _small_tests(self) -> Steps[list[Loaded]]:
        """Only stored ones if there are any: to trust a reference then takes the checker."""
        tests = list(filter(is_stored, self.problem.tests)) or self.problem.tests
        if not tests and self.problem.references and self.problem.generators:
            tests = (yield from self._generate(self.problem.generators, SMALL_TESTS)).tests
        return (yield from all_of(map(self.load, tests[:SMALL_TESTS])))

    def _untrusted_output(self, given: bytes) -> Steps[bytes | None]:
        """Of the first reference that ends well."""
        for program in self.problem.references:
            with suppress(JuryError):
                if (outcome := (yield from self.references.run(program, given))).passed:
                    return outcome.run.output
        return None

    def _generate(self, generators: Sequence[JuryProgram], count: int) -> Steps[GeneratedTests]:
        streams, tests = [self.stream(each, 0, _PER_SIZE) for each in generators], list[Test]()

        def take(loaded: Loaded) -> None:
            assert loaded.test
            self._made[loaded.name] = Once(partial(at_once, loaded))
            tests.append(loaded.test)

        def is_over() -> bool:
            invalid = sum(len(stream.invalid) for stream in streams)
            return len(tests) == count or invalid > _MOST_INVALID

        yield from self.references.trusted()
        yield from take_turns(streams, at_once, take, is_over)
        require_tests(streams)
        return GeneratedTests(tests, caveats(streams))

    def stored_with_input(self, given: bytes) -> Loaded | None:
        """Only a file of about the right size is read: it may have CRLF, or no last newline."""
        wanted = for_program(given).strip()
        near = range(len(wanted), len(given) + given.count(b"\n") + 6)
        for test in filter(is_stored, self.problem.tests):
            is_near = isinstance(test.input, Entry) and test.input.size in near
            if is_near and (loaded := stored(test)).input.strip() == wanted:
                return loaded
        return None
