"""The registry of problems."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from gridwalk.grid import Grid
from gridwalk.problems import (
    cave,
    cave_picture,
    cave_trials,
    lakes,
    lakes_picture,
    lakes_trials,
    maze,
    maze_picture,
    maze_trials,
)
from gridwalk.problems.picture import Pictures
from gridwalk.problems.rules import Rules
from gridwalk.problems.trials import Trials


class Problem(NamedTuple):
    name: str
    rules: Rules
    pictures: Pictures
    trials: Trials

    def answers(self, grids: Iterable[Grid]) -> Iterator[str]:
        """The output of each case in turn."""
        return map(self.rules.answer, grids, count(1))

    def sample(self) -> str:
        """The input of the statement's sample."""
        from importlib.resources import files  # slow to import, and seldom needed

        return files("gridwalk").joinpath(f"samples/{self.name}.in").read_text("ascii")


# In the order in which they may claim an input.
PROBLEMS = {
    problem.name: problem
    for problem in (
        Problem("maze", maze, maze_picture, maze_trials),
        Problem("lakes", lakes, lakes_picture, lakes_trials),
        Problem("cave", cave, cave_picture, cave_trials),
    )
}
