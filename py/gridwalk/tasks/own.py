"""Which kind of task a user's own problem is."""

from gridwalk.judge.jury import GivenTask
from gridwalk.problem import OwnProblem
from gridwalk.tasks.generated.task import GeneratedTask


def can_generate(problem: OwnProblem) -> bool:
    return bool(problem.generator and problem.references)


def own_task(problem: OwnProblem) -> GivenTask:
    return GeneratedTask(problem) if can_generate(problem) else GivenTask(problem)
