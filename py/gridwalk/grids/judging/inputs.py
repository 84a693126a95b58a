"""From grids to the text that the judge handles, and back."""

from functools import lru_cache

from gridwalk.grids import GridProblem
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.checking import answers
from gridwalk.grids.loading import load
from gridwalk.grids.reading.writing import write
from gridwalk.judge.task import Test


def test_of(problem: GridProblem, grids: list[Grid]) -> Test:
    return Test(write(grids, problem.rules.FORMAT), "".join(answers(problem, tuple(grids))))


@lru_cache(maxsize=32)
def grids_of(problem: GridProblem, text: str) -> list[Grid]:
    """Raises ReadError. The list is shared, and must not be changed."""
    return list(load(text, problem.name).cases)
