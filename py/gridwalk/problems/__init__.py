"""The registry of problems."""

from typing import NamedTuple

from gridwalk.problems import cave, cave_picture, lakes, lakes_picture, maze, maze_picture
from gridwalk.problems.picture import Pictures
from gridwalk.problems.rules import Rules


class Problem(NamedTuple):
    name: str
    rules: Rules
    pictures: Pictures

    def sample(self) -> str:
        """The input of the statement's sample."""
        from importlib.resources import files  # slow to import, and seldom needed

        return files("gridwalk").joinpath(f"samples/{self.name}.in").read_text("ascii")


# In the order in which they may claim an input.
PROBLEMS = {
    problem.name: problem
    for problem in (
        Problem("maze", maze, maze_picture),
        Problem("lakes", lakes, lakes_picture),
        Problem("cave", cave, cave_picture),
    )
}
