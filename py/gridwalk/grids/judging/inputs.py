"""From the text that the judge handles to grids."""

from functools import lru_cache

from gridwalk.grids import GridProblem
from gridwalk.grids.grid import Grid
from gridwalk.grids.loading import load


@lru_cache(maxsize=32)
def grids_of(problem: GridProblem, text: str) -> list[Grid]:
    """Raises ReadError. The list is shared, and must not be changed."""
    return list(load(text, problem.name).cases)
