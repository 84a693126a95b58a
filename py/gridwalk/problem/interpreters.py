"""A package's Python runs on PyPy where that is installed, as it does in problemtools."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gridwalk.problem import Problem
from gridwalk.problem.rules import Convention
from gridwalk.programs.jury import JuryProgram
from gridwalk.programs.languages import Language


def with_interpreters(problem: Problem, is_installed: Callable[[Language], bool]) -> Problem:
    """The jury's programs change here, and each solution as it is built, by the same rule."""
    if problem.rules.convention is not Convention.ICPC:
        return problem
    faster = [each for language in Language for each in language.faster_interpreters]
    fitting = [each for each in faster if problem.rules.memory >= each.traits.least_memory]
    rules = problem.rules._replace(interpreters=tuple(filter(is_installed, fitting)))

    def as_run(programs: Sequence[JuryProgram]) -> list[JuryProgram]:
        return [
            program
            if _is_ours(program)
            else program._replace(
                alternatives=tuple(map(rules.with_interpreter, program.alternatives))
            )
            for program in programs
        ]

    return replace(
        problem,
        rules=rules,
        checkers=as_run(problem.checkers),
        validators=as_run(problem.validators),
        references=as_run(problem.references),
    )


def _is_ours(program: JuryProgram) -> bool:
    """A checktestdata script is run by a library of Gridwalk's, which needs Gridwalk's Python."""
    return any(file.path.endswith(".ctd") for each in program.alternatives for file in each.others)
