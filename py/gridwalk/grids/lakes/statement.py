"""The lakes, in our own words."""

from gridwalk.grids.common.statement import MOVES, Part, Statement, section
from gridwalk.messages import _

STATEMENT = Statement(
    # Translators: the short name of a problem, as other sentences take it in {problem}.
    name=_("lakes"),
    title=_("Lakes: square lakes and a dry path"),
    known_as="lacuri (ONI 2007)",
    language="ro",
    task=_(
        "Count the lakes that are squares full of water and, if every lake is one, find a "
        "shortest path over land from the top-left cell to the bottom-right one."
    ),
    sections=(
        section(
            Part.TASK,
            _(
                "A map is a grid of n × n cells, each of land or water. Cells of water that are "
                "joined make up a lake. Count the lakes that are squares full of water. A lake of "
                "one cell is such a square."
            ),
            _(
                "If every lake is such a square, also find a shortest path from the top-left cell "
                "to the bottom-right one that stays on land."
            ),
            MOVES,
        ),
        section(
            Part.INPUT,
            _(
                "The file lacuri.in holds one case. Its first line holds n. Then come n lines of "
                "n values, separated by spaces: the rows from north to south. 1 is water and 0 "
                "is land."
            ),
        ),
        section(
            Part.OUTPUT,
            _("The first line of the file lacuri.out holds the number of square lakes."),
            _(
                "Only if every lake is a square, the path follows, from its first cell to its "
                "last, both included. Each line holds the row and the column of one cell, counted "
                "from 1 and separated by a space. Any shortest path is right."
            ),
        ),
        section(
            Part.LIMITS,
            _(
                "n is from 2 to 100. There are 1 to 100 lakes, and no two touch, even at a "
                "corner. The top-left and bottom-right cells are land."
            ),
        ),
        section(
            Part.SAMPLE,
            _(
                "There are four lakes: one of 3 × 3 cells, one of 2 × 2, and two of a single "
                "cell. All are squares, so a path follows the count. It has 11 cells."
            ),
            _(
                "If any one of (3, 5), (6, 1) and (5, 2) were land, one lake would not be a full "
                "square, and the whole output would be 3."
            ),
        ),
        section(
            Part.RULINGS,
            _("A program may use standard input and standard output in place of the two files."),
            _(
                "Water that meets only at a corner is one lake. A ring of water round an island "
                "is not a full square, and water on that island is a lake of its own."
            ),
            _(
                "Whenever a path is due, there is one that moves only east and south, so every "
                "right path has 2n - 1 cells. Ours goes east whenever a shortest path can."
            ),
        ),
    ),
    credit=_('"lacuri", from Romania\'s national informatics olympiad of 2007, class IX.'),
    files=("lacuri.in", "lacuri.out"),
)
