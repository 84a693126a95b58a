"""Whether an output is right, and whether an input is valid, by whatever the problem has for it."""

from collections.abc import Sequence

from gridwalk.files.decoding import shown
from gridwalk.judge.comparison import difference, slight_difference
from gridwalk.judge.conventions import ICPC_ACCEPTS
from gridwalk.judge.loading import Loaded
from gridwalk.judge.own_checker import OwnChecker
from gridwalk.messages import Message, _
from gridwalk.problem import Problem, questions
from gridwalk.problem.functions import Mismatch
from gridwalk.problem.rules import Convention, Origin
from gridwalk.programs import jury, logs
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.requests import Ending
from gridwalk.programs.steps import Steps


def check(
    problem: Problem, loaded: Loaded, output: bytes, own: OwnChecker | None
) -> Steps[Mismatch | None]:
    """What is wrong with an output, if anything is. Raises JuryError."""
    if problem.functions:
        if output == loaded.answer:
            return None
        return problem.functions.check(shown(loaded.input), output.decode(errors="replace"))
    if not problem.checkers:
        return _compare(problem, loaded, output)
    assert own
    return (yield from own.check(loaded, output))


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


def _run_validator(
    validator: JuryProgram, convention: Convention, arguments: Sequence[str], loaded: Loaded
) -> Steps[Message | None]:
    """Many reject by crashing, as with `assert`."""
    job = (yield from jury.job_of(validator, loaded.input))._replace(arguments=arguments)
    run = yield from jury.run(validator, job, may_crash=True)
    accepts = [ICPC_ACCEPTS] if convention is Convention.ICPC else [0, ICPC_ACCEPTS]
    if run.ending is Ending.EXITED and run.code in accepts:
        return None
    if feedback := logs.crash(run.stderr) or jury.excerpt(run.stderr) or jury.excerpt(run.output):
        return _("{name} rejects it: {feedback}", name=validator.name, feedback=feedback)
    return _("{name} rejects it", name=validator.name)
