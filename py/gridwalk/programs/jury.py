"""Builds and runs the jury's programs. One that fails raises JuryFault, which names it."""

import re
from collections.abc import Sequence

from gridwalk.judge.building import failure_report
from gridwalk.judge.task import JuryFault, Test
from gridwalk.judge.tester import Outcome, true_ending
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.problem import Convention, JuryProgram
from gridwalk.programs import logs
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Ending, Job, Run, Steps

SECONDS = 30  # for one run of a checker or a validator
MEMORY = 2**30
_OUTPUT_LIMIT = 8 * 2**20
_LONGEST_FEEDBACK = 300  # characters

_ICPC_ACCEPTS, _ICPC_REJECTS = 42, 43
# Wrong answer, presentation error, extra output and early end. With 3, a checker blames the jury.
_TESTLIB_REJECTS = (1, 2, 4, 8)
_FEEDBACK_FILES = ("feedback/judgemessage.txt", "feedback/teammessage.txt")
# untranslated: the words of Python, Java and Node.js
_UNCAUGHT = re.compile(r"^Traceback \(most recent|^Exception in thread|^Node\.js v", re.MULTILINE)


def builds(program: JuryProgram, memory: int = MEMORY) -> list[Build]:
    return [Build(each._replace(name=program.name), memory) for each in program.alternatives]


def built(program: JuryProgram, memory: int = MEMORY) -> Steps[Program]:
    """The first of its alternatives that builds."""
    causes = []
    for build in builds(program, memory):
        reply: Built = yield build
        if reply.succeeded:
            return build.program
        causes.append(failure_report("", build.program, reply).cause)
    cause = causes[-1] if causes else program.obstacle or ""
    raise JuryFault(
        _("the problem's {name} does not build: {cause}", name=program.name, cause=cause)
    )


def check(
    checker: JuryProgram, convention: Convention, arguments: Sequence[str], test: Test, output: str
) -> Steps[Message | None]:
    """What a checker says against an output, or None if it accepts it."""
    files = {"test.in": test.input, "test.ans": test.answer}
    if convention is Convention.ICPC:
        job = _job(checker, output, ["test.in", "test.ans", "feedback/", *arguments])
        job = job._replace(output_files=dict.fromkeys(_FEEDBACK_FILES, _OUTPUT_LIMIT))
        accepts, rejects = _ICPC_ACCEPTS, [_ICPC_REJECTS]
    else:
        job = _job(checker, "", ["test.in", "test.out", "test.ans", *arguments])
        files["test.out"] = output
        accepts, rejects = 0, list(_TESTLIB_REJECTS)
    job = job._replace(files=files)
    run = yield from run_program(checker, job)
    if run.code == accepts:
        return None
    # An uncaught exception exits with 1 too, which is testlib's code for a wrong answer.
    if run.code not in rejects or (run.code == 1 and _UNCAUGHT.search(run.stderr)):
        raise _failure(checker, job, run)
    said = [*(run.files.get(file, "") for file in _FEEDBACK_FILES), run.stderr, run.output]
    if feedback := next(filter(None, map(_excerpt, said)), ""):
        return _("the checker says: {feedback}", feedback=feedback)
    return _("the checker rejects its output")


def validate(
    validator: JuryProgram, convention: Convention, arguments: Sequence[str], text: str
) -> Steps[Message | None]:
    """What a validator says against an input. Many reject by crashing, as with `assert`."""
    try:
        run = yield from run_program(validator, _job(validator, text, arguments), may_crash=True)
    except JuryFault as error:
        return error.reason
    accepts = [_ICPC_ACCEPTS] if convention is Convention.ICPC else [0, _ICPC_ACCEPTS]
    if run.ending is Ending.EXITED and run.code in accepts:
        return None
    if feedback := logs.crash(run.stderr) or _excerpt(run.stderr) or _excerpt(run.output):
        return _("{name} rejects it: {feedback}", name=validator.name, feedback=feedback)
    return _("{name} rejects it", name=validator.name)


def _job(program: JuryProgram, text: str, arguments: Sequence[str]) -> Job:
    return Job(program.name, text, SECONDS, SECONDS, MEMORY, _OUTPUT_LIMIT, arguments)


def run_program(
    program: JuryProgram, job: Job, *, may_crash: bool = False, must_succeed: bool = False
) -> Steps[Run]:
    yield from built(program)
    run: Run = yield job
    run = run._replace(ending=true_ending(job, run))
    if run.ending is not Ending.EXITED and not (may_crash and run.ending is Ending.KILLED):
        raise _failure(program, job, run)
    if must_succeed and run.code:
        raise _failure(program, job, run)
    return run


def _failure(program: JuryProgram, job: Job, run: Run) -> JuryFault:
    verdict = Verdict.MEMORY_LIMIT if run.ending is Ending.MEMORY else Verdict.RUNTIME_ERROR
    cause = Outcome(Test(job.input, ""), job, run, verdict).cause
    if not logs.crash(run.stderr) and (feedback := _excerpt(run.stderr)):
        cause = _("{cause} ({feedback})", cause=cause, feedback=feedback)
    return JuryFault(_("the problem's {name} failed: {cause}", name=program.name, cause=cause))


def _excerpt(text: str) -> str:
    """Its start, on one line."""
    line = " ".join(text[: 4 * _LONGEST_FEEDBACK].split())
    return line if len(line) <= _LONGEST_FEEDBACK else f"{line[:_LONGEST_FEEDBACK]}..."
