"""The maze, in our own words."""

from gridwalk.grids.common.statement import EXACT_OUTPUT, MOVES, Part, Statement, section
from gridwalk.messages import _

STATEMENT = Statement(
    # Translators: the short name of a problem, as other sentences take it in {problem}.
    name=_("maze"),
    title=_("Maze: fewest walls to break"),
    known_as="ciudad de oro",
    language="es",
    task=_(
        "Draw the maze, and walk from the top-left cell to the bottom-right one, breaking as few "
        "inner walls as you can."
    ),
    sections=(
        section(
            Part.TASK,
            _(
                "A maze is a grid of n × n cells, with a wall all round it and walls between some "
                "of its cells. Draw it, and find the fewest walls that you must break to walk "
                "from the top-left cell to the bottom-right one. The outer wall cannot be broken."
            ),
            MOVES,
        ),
        section(
            Part.INPUT,
            _(
                "Standard input holds several cases. Each starts with a line that holds n. Then "
                "come n lines of n numbers, separated by spaces: the rows from north to south."
            ),
            _(
                "A cell's number is the sum of its walls: north 10, east 5, south 3 and west 1. "
                "So 11 has walls to the north and west, 19 has all four, and 0 has none."
            ),
            _("A line that holds 0 in place of n ends the input. It is not a case."),
        ),
        section(
            Part.OUTPUT,
            _(
                "For each case, print the map to standard output, in 2n + 1 lines of 2n + 1 "
                'characters. Every corner of a cell is "+". A wall to the north or south of a '
                'cell is "-", and a wall to its east or west is "|". Everything else is a space.'
            ),
            _("Then print a line with the fewest walls to break. No empty line separates cases."),
        ),
        section(
            Part.LIMITS,
            _(
                "n is from 1 to 100. Each number is from 0 to 19, but never 2, 7, 12 or 17, since "
                "no set of walls has such a sum."
            ),
        ),
        section(
            Part.SAMPLE,
            _(
                "In the first case, the last cell is 19, so it has all four walls and one must be "
                "broken. The way to either of its neighbours is open, so the answer is 1. In the "
                "second case no inner wall is drawn, so the answer is 0."
            ),
        ),
        section(
            Part.RULINGS,
            _(
                "Two neighbours may disagree about the wall between them. Then the later cell "
                "decides: the wall exists if the cell below it declares a north wall, or the cell "
                "to its right declares a west wall. The count uses the walls as drawn."
            ),
            _(
                "The sample does this three times: in case 2 at (2, 1), and in case 3 at (2, 3) "
                "and (4, 3). Each of those cells declares an east wall that is not drawn. Drawing "
                "a wall only when both cells declare it fits the sample too, so in our other "
                "tests neighbours always agree."
            ),
            _("The outer wall is always drawn, even where a cell's number leaves it out."),
            EXACT_OUTPUT,
        ),
    ),
    credit=_('The "ciudad de oro" problem, set by Rodrigo Burgos Domínguez.'),
)
