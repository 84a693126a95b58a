"""Runs a solution on one test, and gives that run a verdict."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from gridwalk.judge.limits import STDERR_KEPT, WRITE_LIMIT, Limits, Timing, plain
from gridwalk.judge.task import Fault, Task, Test
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.programs import logs
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Ending, Job, Limitation, Run, Steps

# Two failures in a row can be chance, so a quick one is repeated more often than that.
_MOST_REPEATS = 10
_REPEAT_SECONDS = 1.0
_SANITIZED_TIME_FACTOR = 3
_TINY = 2_500  # characters and cells, for which no recursion that ends is too deep
_KEPT_OF_A_FLOOD = 1_000  # characters of an output that is past its limit

_BY_ENDING = {
    Ending.KILLED: Verdict.RUNTIME_ERROR,
    Ending.TIME: Verdict.TIME_LIMIT,
    Ending.WAITING: Verdict.TIME_LIMIT,
    Ending.MEMORY: Verdict.MEMORY_LIMIT,
    Ending.OUTPUT: Verdict.OUTPUT_LIMIT,
    Ending.UNSUPPORTED: Verdict.NOT_JUDGED,
    Ending.FAILED: Verdict.NOT_JUDGED,
}
_LIMITATIONS = {
    Limitation.STACK: _("it recurses deeper than a browser's stack allows"),
    Limitation.THROW: _("it throws an exception, which C++ in a browser cannot catch"),
    Limitation.NARROW: _("it may need a long of 64 bits, and a browser's has 32"),
    Limitation.PROCESS: _("it needs real threads or processes, which a browser does not offer"),
    Limitation.DIED: _("the sandbox stopped while it ran"),
    Limitation.DISK: _("the disk that holds temporary files is full"),
}


class Outcome(NamedTuple):
    test: Test
    job: Job
    run: Run  # its output is the solution's answer, whether printed or written to a file
    verdict: Verdict
    fault: Fault | None = None  # of the output, if the program ended well
    printed: str = ""  # its standard output, if its answer is in a file
    doubt: Message | None = None  # why its failure may be the build's fault

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    def is_like(self, other: "Outcome") -> bool:
        return (self.verdict, self.run.output) == (other.verdict, other.run.output)

    def as_built(self, built: Built) -> "Outcome":
        """A failure is not judged if the way in which it was built may have caused it."""
        if not built.doubt or self.verdict not in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR):
            return self
        run = self.run._replace(ending=Ending.UNSUPPORTED, detail=Limitation.NARROW.value)
        return Outcome(self.test, self.job, run, Verdict.NOT_JUDGED, doubt=built.doubt)

    @property
    def signature(self) -> tuple[object, ...]:
        """Equal for two outcomes that fail in the same way."""
        if self.fault:
            return self.verdict, self.fault.kind
        if self.verdict is Verdict.RUNTIME_ERROR:
            return self.verdict, logs.exception(self.run.stderr)
        return (self.verdict,)

    @property
    def cause(self) -> Message:
        """Why it did not pass."""
        run, job = self.run, self.job
        if self.doubt:
            return self.doubt
        if self.fault:
            return self.fault.cause
        if self.verdict is Verdict.MEMORY_LIMIT:
            return _("it needs more than {memory} MB", memory=job.memory >> 20)
        if run.ending is Ending.TIME:
            return _("it takes more than {seconds} s", seconds=plain(job.seconds))
        if run.ending is Ending.WAITING:
            seconds = plain(job.wall_seconds)
            return _("it was still asleep or waiting after {seconds} s", seconds=seconds)
        if run.ending is Ending.OUTPUT:
            return _("it prints far more than any right answer holds")
        if run.ending in (Ending.UNSUPPORTED, Ending.FAILED):
            return _LIMITATIONS[Limitation(run.detail)]
        if run.detail == Limitation.STACK.value:
            return _("it runs out of stack on a tiny input: does its recursion never end?")
        if crash := logs.crash(run.stderr):
            return crash
        if run.ending is Ending.KILLED:
            return _("it crashed: {signal}", signal=run.detail)
        return _("it ended with exit code {code}", code=run.code)


class Repeats(NamedTuple):
    runs: int
    alike: int  # how many of them failed as the first did, that one included
    passes: int

    @property
    def is_steady(self) -> bool:
        return self.alike >= 2 and not self.passes


@dataclass(frozen=True)
class Tester:
    """Runs one build of one solution on any test of one task."""

    task: Task
    solution: Program
    timing: Timing
    sanitized: bool = False
    zeroed: bool = False
    stderr_kept: int = STDERR_KEPT

    @property
    def limits(self) -> Limits:
        return self.task.limits(self.solution.language)

    @property
    def build_request(self) -> Build:
        memory, defines = self.limits.memory, self.task.defines
        return Build(self.solution, memory, self.sanitized, self.zeroed, defines)

    def run(
        self, test: Test, *, files: tuple[str, str] | None = None, time_factor: float = 1
    ) -> Steps[Outcome]:
        """`files` replace the task's, and `time_factor` is for a run that decides no verdict."""
        outcome = yield from self.run_unchecked(test, files, time_factor)
        if outcome.passed and (fault := (yield from self.task.fault(test, outcome.run.output))):
            return outcome._replace(verdict=Verdict.WRONG_ANSWER, fault=fault)
        return outcome

    def run_unchecked(
        self, test: Test, files: tuple[str, str] | None = None, time_factor: float = 1
    ) -> Steps[Outcome]:
        """The outcome has passed if the program ended well, whatever its output is."""
        files, output_limit = files or self.task.files, self.task.output_limit(test)
        write_limit = WRITE_LIMIT + output_limit
        time_factor *= _SANITIZED_TIME_FACTOR if self.sanitized else 1
        job = Job(
            self.solution.name,
            test.input,
            self.timing.seconds(self.limits) * time_factor,
            self.timing.wall_seconds(self.limits) * time_factor,
            self.limits.memory,
            # Where the answer goes to a file, standard output may be only for debugging.
            stdout_limit=write_limit if files else output_limit,
            files={files[0]: test.input} if files else {},
            output_files={files[1]: output_limit} if files else {},
            write_limit=write_limit,
            stderr_kept=self.stderr_kept,
            sanitized=self.sanitized,
        )
        run: Run = yield job
        written = run.files.get(files[1]) if files else None
        output, printed = (written, run.output[: self.stderr_kept]) if written else (run.output, "")
        ending = Ending.OUTPUT if len(output) > output_limit else true_ending(job, run)
        if ending is Ending.OUTPUT:
            output = output[:_KEPT_OF_A_FLOOD]
        if ending is Ending.UNSUPPORTED and _is_endless_recursion(run, test.input):
            ending = Ending.KILLED
        stderr = logs.set_apart(run.stderr, self.solution)
        run = run._replace(ending=ending, output=output, stderr=stderr, files={})
        if ending is Ending.EXITED:
            verdict = Verdict.RUNTIME_ERROR if run.code else Verdict.ACCEPTED
        else:
            verdict = _BY_ENDING[ending]
        return Outcome(test, job, run, verdict, printed=printed)

    def after_time_out(self, test: Test) -> Steps[Outcome]:
        """Run a test again with the limit brought up to date: the machine may have been busy, or
        the task may not have worked its limit out yet."""
        self.timing.measure()
        yield from self.task.settle_limits(self.timing, self.solution.language)
        return (yield from self.run(test))

    def repeat(self, failed: Outcome) -> Steps[Repeats]:
        """Run a failed test again: once at least, and more often while that is quick."""
        runs, alike, passes, spent = 1, 1, 0, 0.0
        while runs <= _MOST_REPEATS and (spent < _REPEAT_SECONDS or (alike < 2 and runs < 3)):
            again = yield from self.run(failed.test)
            runs, spent = runs + 1, spent + again.run.seconds
            if again.passed:
                passes += 1
            elif again.verdict is failed.verdict:
                alike += 1
        return Repeats(runs, alike, passes)


def true_ending(job: Job, run: Run) -> Ending:
    """A run can pass a limit and end by itself before its shell stops it."""
    if run.ending not in (Ending.EXITED, Ending.KILLED):
        return run.ending
    has_failed = run.ending is Ending.KILLED or run.code != 0
    if (run.memory or 0) > job.memory or (has_failed and logs.is_out_of_memory(run.stderr)):
        return run.ending if job.sanitized else Ending.MEMORY
    return Ending.TIME if run.seconds > job.seconds else run.ending


def _is_endless_recursion(run: Run, text: str) -> bool:
    """A browser's stack is small, but enough for a tiny input: one that is short, and whose largest
    number, taken as the side of a grid, gives few cells."""
    if run.detail != Limitation.STACK.value or len(text) > _TINY:
        return False
    largest = max(map(int, re.findall(r"[0-9]+", text)), default=0)
    return len(text) + largest**2 <= _TINY
