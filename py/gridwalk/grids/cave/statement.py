"""The cave, in our own words."""

from gridwalk.grids.common.statement import EXACT_OUTPUT, MOVES, Part, Statement, section
from gridwalk.messages import _

STATEMENT = Statement(
    # Translators: the short name of a problem, as other sentences take it in {problem}.
    name=_("cave"),
    title=_("Cave: cheapest path"),
    known_as="백준 4485",
    language="ko",
    defines=("BOJ",),
    allowances={"python": (5, 544), "java": (3, 528)},
    task=_(
        "Walk from the top-left cell to the bottom-right one for the least total cost, counting "
        "the first and last cells."
    ),
    sections=(
        section(
            Part.TASK,
            _(
                "A cave is a grid of n × n cells. Each cell has a cost, which you pay when you "
                "visit it. Walk from the top-left cell to the bottom-right one, and pay as little "
                "as you can in total. You pay for the first cell and the last one too."
            ),
            MOVES,
        ),
        section(
            Part.INPUT,
            _(
                "Standard input holds several cases. Each starts with a line that holds n. Then "
                "come n lines of n costs, separated by spaces: the rows from north to south."
            ),
            _("A line that holds 0 in place of n ends the input. It is not a case."),
        ),
        section(
            Part.OUTPUT,
            _(
                'For each case, print the line "Problem k: t" to standard output, where k is the '
                "number of the case, counted from 1, and t is the least total."
            ),
        ),
        section(
            Part.LIMITS,
            _("n is from 2 to 125, and each cost is a whole number from 0 to 9."),
            _("The original judge allows 1 second and 256 MB."),
        ),
        section(
            Part.SAMPLE,
            _(
                "In the first case, the cheapest path visits (1, 1), (2, 1), (3, 1), (3, 2) and "
                "(3, 3). It costs 5 + 3 + 3 + 2 + 7 = 20."
            ),
        ),
        section(
            Part.RULINGS,
            _("The cheapest path may have to go north or west."),
            EXACT_OUTPUT,
        ),
    ),
    credit=_('Baekjoon problem 4485, known in English as "Obstacle Course".'),
)
