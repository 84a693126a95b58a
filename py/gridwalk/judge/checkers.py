"""Whether an output is right, and whether an input is valid, by whatever the problem has for it."""

import re
from collections.abc import Sequence

from gridwalk.files.decoding import shown
from gridwalk.judge.comparison import difference, slight_difference
from gridwalk.judge.loading import Loaded
from gridwalk.messages import Message, _
from gridwalk.problem import Problem, questions
from gridwalk.problem.functions import Mismatch
from gridwalk.problem.rules import Convention, Origin
from gridwalk.programs import jury, logs
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.requests import Ending
from gridwalk.programs.steps import Steps

_ICPC_ACCEPTS, _ICPC_REJECTS = 42, 43
# Wrong answer, presentation error, extra output and early end. With 3, a checker blames the jury.
_TESTLIB_REJECTS = (1, 2, 4, 8)
_FEEDBACK_FILES = ("feedback/judgemessage.txt", "feedback/teammessage.txt")
# untranslated: the words of Python, Java and Node.js
_UNCAUGHT = re.compile(r"^Traceback \(most recent|^Exception in thread|^Node\.js v", re.MULTILINE)


def check(problem: Problem, loaded: Loaded, output: bytes) -> Steps[Mismatch | None]:
    """What is wrong with an output, if anything is. Raises JuryError."""
    checking = problem.checking_of(loaded.test)
    if problem.functions:
        if output == loaded.answer:
            return None
        return problem.functions.check(shown(loaded.input), output.decode(errors="replace"))
    if not problem.checkers:
        return _compare(problem, loaded, output)
    convention, arguments = problem.rules.convention, checking.checker_arguments
    for checker in problem.checkers:
        if cause := (yield from _run_checker(checker, convention, arguments, loaded, output)):
            return Mismatch(cause)
    return None


def validate(problem: Problem, loaded: Loaded) -> Steps[Message | None]:
    """Why an input is not valid, if it is known not to be. Its answer is not looked at."""
    if problem.functions:
        return problem.functions.validate(shown(loaded.input))
    for validator in problem.validators:
        arguments = problem.checking_of(loaded.test).validator_arguments.get(validator.name, ())
        try:
            cause = yield from _run_validator(
                validator, problem.rules.convention, arguments, loaded
            )
        except JuryError as error:
            cause = error.reason
        if cause:
            return cause
    return None


def _compare(problem: Problem, loaded: Loaded, output: bytes) -> Mismatch | None:
    comparison = problem.checking_of(loaded.test).comparison
    if not (cause := difference(comparison, loaded.answer, output)):
        return None
    is_unstated = problem.rules.origins.comparison is Origin.NOBODY
    if is_unstated and (how := slight_difference(loaded.answer, output)):
        cause = _("{cause} ({feedback})", cause=how, feedback=cause)
        return Mismatch(cause, question=questions.COMPARISON)
    return Mismatch(cause)


def _run_checker(
    checker: JuryProgram,
    convention: Convention,
    arguments: Sequence[str],
    loaded: Loaded,
    output: bytes,
) -> Steps[Message | None]:
    job = yield from jury.job_of(checker, b"")
    files = {"test.in": loaded.input, "test.ans": loaded.answer}
    if convention is Convention.ICPC:
        job = job._replace(
            input=output,
            arguments=["test.in", "test.ans", "feedback/", *arguments],
            files=files,
            output_files=dict.fromkeys(_FEEDBACK_FILES, jury.OUTPUT_LIMIT),
        )
        accepts, rejects = _ICPC_ACCEPTS, [_ICPC_REJECTS]
    else:
        job = job._replace(
            arguments=["test.in", "test.out", "test.ans", *arguments],
            files={**files, "test.out": output},
        )
        accepts, rejects = 0, list(_TESTLIB_REJECTS)
    run = yield from jury.run(checker, job)
    if run.code == accepts:
        return None
    # An uncaught exception exits with 1 too, which is testlib's code for a wrong answer.
    if run.code not in rejects or (run.code == 1 and _UNCAUGHT.search(run.stderr)):
        raise jury.failure(checker, job, run)
    said: list[str | bytes] = [run.files.get(file, b"") for file in _FEEDBACK_FILES]
    if feedback := next(filter(None, map(jury.excerpt, [*said, run.stderr, run.output])), ""):
        return _("the checker says: {feedback}", feedback=feedback)
    return _("the checker rejects its output")


def _run_validator(
    validator: JuryProgram, convention: Convention, arguments: Sequence[str], loaded: Loaded
) -> Steps[Message | None]:
    """Many reject by crashing, as with `assert`."""
    job = (yield from jury.job_of(validator, loaded.input))._replace(arguments=arguments)
    run = yield from jury.run(validator, job, may_crash=True)
    accepts = [_ICPC_ACCEPTS] if convention is Convention.ICPC else [0, _ICPC_ACCEPTS]
    if run.ending is Ending.EXITED and run.code in accepts:
        return None
    if feedback := logs.crash(run.stderr) or jury.excerpt(run.stderr) or jury.excerpt(run.output):
        return _("{name} rejects it: {feedback}", name=validator.name, feedback=feedback)
    return _("{name} rejects it", name=validator.name)
