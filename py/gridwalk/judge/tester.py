"""Runs a solution on one test, and gives that run a verdict."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gridwalk.files.decoding import shown
from gridwalk.judge import file_names
from gridwalk.judge.checkers import check
from gridwalk.judge.file_names import FileNames
from gridwalk.judge.loading import Loaded
from gridwalk.judge.own_checker import OwnChecker
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message
from gridwalk.problem import Problem
from gridwalk.problem.functions import Mismatch, Observation
from gridwalk.problem.questions import Question
from gridwalk.problem.rules import Limits, Origin
from gridwalk.programs import libraries, logs, sanitizers
from gridwalk.programs.building import build
from gridwalk.programs.endings import needs_quiet_rerun, run_job, why_failed
from gridwalk.programs.logs import Blame
from gridwalk.programs.program import Program
from gridwalk.programs.requests import (
    STDERR_KEPT,
    WRITE_LIMIT,
    Build,
    Built,
    Ending,
    Job,
    Limitation,
    Run,
)
from gridwalk.programs.steps import Steps

LONGEST_KEPT = 2_000_000  # bytes of a wrong output, which is as much as is ever shown

# Two failures in a row can be chance, so a quick one is repeated more often than that.
_MOST_REPEATS = 10
_REPEAT_SECONDS = 1.0
_BYTES_A_SECOND = 20_000_000  # of a test, that the judge itself gets through
_SANITIZED_TIME_FACTOR = 3
_KEPT_OF_A_FLOOD = 1_000  # bytes of an output that is past its limit

_BY_ENDING = {
    Ending.KILLED: Verdict.RUNTIME_ERROR,
    Ending.TIME: Verdict.TIME_LIMIT,
    Ending.WAITING: Verdict.TIME_LIMIT,
    Ending.MEMORY: Verdict.MEMORY_LIMIT,
    Ending.OUTPUT: Verdict.OUTPUT_LIMIT,
    Ending.UNSUPPORTED: Verdict.NOT_JUDGED,
    Ending.FAILED: Verdict.NOT_JUDGED,
}


class Outcome(NamedTuple):
    loaded: Loaded
    job: Job
    run: Run  # its output is the solution's answer, whether printed or written to a file
    verdict: Verdict
    mismatch: Mismatch | None = None  # in the output, if the program ended well
    printed: bytes = b""  # its standard output, if its answer is in a file
    output_file: str = ""  # the name of that file
    portability_warning: Message | None = None  # why it may fail here, and not on another judge
    is_cut: bool = False  # is only the start of a long, wrong output kept?
    undefined: Blame | None = None  # a sanitizer's finding, where that is its failure

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def question(self) -> Question | None:
        """What would tell whether it has passed."""
        return self.mismatch.question if self.mismatch else None

    @property
    def may_have_passed(self) -> bool:
        return self.passed or bool(self.question)

    @property
    def cause(self) -> Message:
        """Why it did not pass."""
        if self.portability_warning:
            return self.portability_warning
        if self.undefined:
            return self.undefined.words
        return self.mismatch.cause if self.mismatch else why_failed(self.job, self.run)

    @property
    def signature(self) -> tuple[object, ...]:
        """Equal for two outcomes that fail in the same way."""
        if self.mismatch:
            return self.verdict, self.mismatch.kind
        if self.verdict is Verdict.RUNTIME_ERROR:
            return self.verdict, logs.exception(self.run.stderr)
        return (self.verdict,)

    def is_like(self, other: "Outcome") -> bool:
        return (self.verdict, self.run.output) == (other.verdict, other.run.output)

    def as_built(self, built: Built) -> "Outcome":
        """A failure is not judged if the way in which it was built may have caused it."""
        warning = built.portability_warning
        if not warning or self.verdict not in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR):
            return self
        run = self.run._replace(ending=Ending.UNSUPPORTED, detail=Limitation.NARROW.value)
        return Outcome(self.loaded, self.job, run, Verdict.NOT_JUDGED, portability_warning=warning)

    def observation(self) -> Observation:
        output = self.run.output.decode(errors="replace")
        has_answered = self.passed or bool(self.mismatch)
        return Observation(shown(self.loaded.input), output, has_answered, self.passed)


class Repeats(NamedTuple):
    runs: int
    alike: int  # how many of them failed as the first did, that one included
    passes: int

    @property
    def is_steady(self) -> bool:
        return self.alike >= 2 and not self.passes


@dataclass(frozen=True)
class Tester:
    """Runs one build of one solution on any input. `dataclasses.replace` gives a variant."""

    problem: Problem
    solution: Program
    timing: Timing
    checker: OwnChecker | None = None  # the jury's, if the problem has one
    sanitized: bool = False
    zeroed: bool = False
    files: FileNames | None = None  # in place of the problem's
    time_factor: float = 1  # for runs that decide no verdict
    stderr_kept: int = STDERR_KEPT
    is_alone: bool = False
    fails_if_undefined: bool = False  # is a sanitizer's finding a failure, and not just a warning?
    is_trial: bool = False  # does the user want all that it prints, even if it is stopped?

    @cached_property
    def as_run(self) -> Program:
        return self.problem.rules.as_run(self.solution)

    @property
    def limits(self) -> Limits:
        return self.timing.limits(self.problem, self.as_run.language)

    @property
    def seconds(self) -> float:
        return self.timing.seconds(self.limits) * self._slowness

    @property
    def build_request(self) -> Build:
        memory, defines = self.limits.memory, self.problem.rules.defines
        return Build(self.as_run, memory, self.sanitized, self.zeroed, defines)

    def build(self) -> Steps[Built]:
        included = self.problem.rules.included
        if reason := included.why_not_judged(self.solution):
            return Built(False, unsupported_reason=reason)
        built = yield from build(self.build_request)
        if reason := included.fault_of_grader(self.solution, built.log):
            return Built(False, unsupported_reason=reason)
        if error := included.fault_of_main(self.solution, built.log):
            return Built(False, built.log, error=error)
        return built

    @property
    def _slowness(self) -> float:
        return self.time_factor * (_SANITIZED_TIME_FACTOR if self.sanitized else 1)

    def run(self, loaded: Loaded) -> Steps[Outcome]:
        outcome = yield from self._best_of((yield from self._run(loaded)))
        if self._may_be_misled_by_files(outcome):
            without = yield from replace(self, files=FileNames()).run(loaded)
            outcome = without if without.may_have_passed else outcome
        if not outcome.passed and (lack := libraries.lacking_in_run(self.as_run, outcome.run)):
            outcome = outcome._replace(
                verdict=Verdict.NOT_JUDGED, mismatch=None, portability_warning=lack
            )
        output = outcome.run.output
        blame = self.fails_if_undefined and sanitizers.finding(
            outcome.run.stderr, self.solution.source or ""
        )
        if blame and outcome.verdict is not Verdict.TIME_LIMIT:
            return outcome._replace(verdict=Verdict.RUNTIME_ERROR, undefined=blame)
        if len(output) <= LONGEST_KEPT or self.is_trial:
            return outcome
        return outcome._replace(run=outcome.run._replace(output=output[:LONGEST_KEPT]), is_cut=True)

    def run_quietly_if_late(self, loaded: Loaded) -> Steps[Outcome]:
        """As `run`, but other work cannot be the cause of a time-out."""
        outcome = yield from self.run(loaded)
        if needs_quiet_rerun(outcome.run):
            return (yield from replace(self, is_alone=True).run(loaded))
        return outcome

    def run_unchecked(self, loaded: Loaded) -> Steps[Outcome]:
        """The outcome has passed if the program ended well, whatever its output is."""
        return (yield from self._run(loaded))[0]

    def _best_of(self, outcomes: list[Outcome]) -> Steps[Outcome]:
        """Checks each place where the answer may be, until one is right."""
        failed = []
        for outcome in outcomes:
            if not outcome.passed:
                failed.append(outcome)
            elif not outcome.loaded.has_answer:
                return outcome
            elif mismatch := (
                yield from check(self.problem, outcome.loaded, outcome.run.output, self.checker)
            ):
                verdict = Verdict.NOT_JUDGED if mismatch.question else Verdict.WRONG_ANSWER
                failed.append(outcome._replace(verdict=verdict, mismatch=mismatch))
            else:
                return outcome
        return next((outcome for outcome in failed if outcome.question), failed[0])

    def _may_be_misled_by_files(self, outcome: Outcome) -> bool:
        if outcome.may_have_passed or not outcome.job.files:
            return False
        return self._are_files_unstated and file_names.may_do_without_files(self.as_run)

    @property
    def _are_files_unstated(self) -> bool:
        return self.problem.rules.origins.files is Origin.NOBODY

    def _run(self, loaded: Loaded) -> Steps[list[Outcome]]:
        """One run, with an unchecked outcome for each place where its answer may be."""
        rules = self.problem.rules
        inputs, outputs = self.files or file_names.allowed(self.problem, self.as_run)
        output_limit = rules.output_limit + rules.output_per_input * len(loaded.input)
        output_limit = max(output_limit, 2 * len(loaded.answer))
        job = Job(
            self.build_request,
            loaded.input,
            self.seconds,
            self.timing.wall_seconds(self.limits) * self._slowness,
            self.limits.memory,
            # Where the answer goes to a file, standard output may be only for debugging.
            stdout_limit=WRITE_LIMIT + output_limit if outputs else output_limit,
            files=dict.fromkeys(inputs, loaded.input),
            output_files=dict.fromkeys(outputs, output_limit),
            write_limit=WRITE_LIMIT + output_limit,
            stderr_kept=self.stderr_kept,
            is_alone=self.is_alone,
            is_watched=self.is_trial,
        )
        run = yield from run_job(job)
        places = self._places_of_answer(run)
        return [self._outcome(loaded, job, run, file, output_limit) for file in places]

    def _places_of_answer(self, run: Run) -> list[str]:
        """The likeliest first. Each is the name of a file, or "" for standard output."""
        written = [name for name, data in run.files.items() if data]
        if not self._are_files_unstated:
            return written[:1] or [""]
        likely = list(filter(file_names.is_named_as_output, written))
        printed = [""] if run.output else []
        return list(dict.fromkeys([*likely, *printed, *written])) or [next(iter(run.files), "")]

    def _outcome(self, loaded: Loaded, job: Job, run: Run, file: str, output_limit: int) -> Outcome:
        output = run.files[file] if file else run.output
        printed = run.output[: self.stderr_kept] if file else b""
        ending = Ending.OUTPUT if len(output) > output_limit else run.ending
        if ending is Ending.OUTPUT:
            output = output[:_KEPT_OF_A_FLOOD]
        if ending is Ending.UNSUPPORTED and self._is_endless_recursion(run, loaded):
            ending = Ending.KILLED
        stderr = logs.set_apart(run.stderr, self.as_run)
        run = run._replace(ending=ending, output=output, stderr=stderr, files={})
        if ending is Ending.EXITED:
            verdict = Verdict.RUNTIME_ERROR if run.code else Verdict.ACCEPTED
        else:
            verdict = _BY_ENDING[ending]
        return Outcome(loaded, job, run, verdict, printed=printed, output_file=file)

    def repeat(self, failed: Outcome) -> Steps[Repeats]:
        """Run a failed test again: once at least, and more often while that is quick."""
        runs, alike, passes, spent = 1, 1, 0, 0.0
        while runs <= _MOST_REPEATS and (spent < _REPEAT_SECONDS or (alike < 2 and runs < 3)):
            again = yield from self.run_quietly_if_late(failed.loaded)
            checking = (len(failed.loaded.input) + len(failed.loaded.answer)) / _BYTES_A_SECOND
            runs, spent = runs + 1, spent + again.run.seconds + checking
            if again.may_have_passed:
                passes += 1
            elif again.verdict is failed.verdict:
                alike += 1
        return Repeats(runs, alike, passes)

    def _is_endless_recursion(self, run: Run, loaded: Loaded) -> bool:
        """Only a problem's own functions can tell that a browser's stack was enough."""
        functions = self.problem.functions
        if run.detail != Limitation.STACK.value or not functions:
            return False
        return functions.is_tiny(shown(loaded.input))
