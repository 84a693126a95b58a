"""Input as people bring it, with the right results. The unit and the browser tests share these.

SAME     (name, input, problem, output)  no message is owed
NOTED    (name, input, problem, output)  the answer stands, and a note says what was assumed
REFUSED  (name, input, problem, line)    an error on that line; None if any line will do

An input is text, or bytes where the encoding is the point. A problem of None is to be detected.
"""

from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[1] / "py" / "gridwalk" / "grids"
NAMES = ("maze", "lakes", "cave")
MAZE, LAKES, CAVE = ((SAMPLES / f"{name}/sample.in").read_text() for name in NAMES)
MAZE_OUT, LAKES_OUT, CAVE_OUT = ((SAMPLES / f"{name}/sample.out").read_text() for name in NAMES)
SEVEN = "Problem 1: 7\n"

# 100 x 100 packed digits. No cost is below 1, and a staircase of 199 ones joins the corners.
STAIRCASE = "".join(
    "".join("1" if c - r in (0, 1) else str(2 + (r * r + 3 * c) % 8) for c in range(100)) + "\n"
    for r in range(100)
)

SAME: list[tuple[str, str | bytes, str | None, str]] = [
    ("Windows line ends", MAZE.replace("\n", "\r\n"), None, MAZE_OUT),
    ("byte order mark", "\ufeff" + CAVE, None, CAVE_OUT),
    ("UTF-16, as PowerShell redirects", LAKES.encode("utf-16"), None, LAKES_OUT),
    ("no-break spaces from a web page", CAVE.replace(" ", "\u00a0"), None, CAVE_OUT),
    ("tabs from a spreadsheet", LAKES.replace(" ", "\t"), None, LAKES_OUT),
    ("a space after every row", LAKES.replace("\n", " \n"), None, LAKES_OUT),
    ("a blank line after every line", MAZE.replace("\n", "\n\n"), None, MAZE_OUT),
    ("digits without spaces", CAVE.replace(" ", ""), None, CAVE_OUT),
    ("commas", MAZE.replace(" ", ", "), None, MAZE_OUT),
    ("all on one line", CAVE.replace("\n", " "), None, CAVE_OUT),
    ("a code fence", f"```\n{MAZE}```\n", None, MAZE_OUT),
    (
        "the only cheap way goes north",
        "5\n0 9 0 0 0\n0 9 0 9 0\n0 9 0 9 0\n0 0 0 9 0\n9 9 9 9 0\n0\n",
        None,
        "Problem 1: 0\n",
    ),
    ("a maze of one cell", "1\n19\n0\n", None, "+-+\n| |\n+-+\n0\n"),
    (
        "one lake, deeper than recursion goes",
        "40\n" + ("0" + " 1" * 39 + "\n") * 38 + ("0" + " 0" * 39 + "\n") * 2,
        None,
        "0\n",
    ),
]

NOTED: list[tuple[str, str | bytes, str | None, str]] = [
    ("no final 0", "2\n1 2\n3 4\n", None, SEVEN),
    ("a heading with a number in it", "예제 입력 1 복사\n" + CAVE, None, CAVE_OUT),
    (
        "the sample output came along",
        f"lacuri.in\n\n{LAKES}\nlacuri.out\n\n{LAKES_OUT}",
        None,
        LAKES_OUT,
    ),
    ("a case count first, no final 0", "3\n" + CAVE.removesuffix("0\n"), None, CAVE_OUT),
    ("a bare grid, no size line", STAIRCASE, None, "Problem 1: 199\n"),
    ("more cases after the final 0", "2\n1 2\n3 4\n0\n2\n5 5\n5 5\n0\n", None, SEVEN),
    ("the lakes output came along, no heading", f"{LAKES}\n{LAKES_OUT}", None, LAKES_OUT),
    ("a bare grid as a Python list", "[[1, 2],\n [3, 4]]\n", None, SEVEN),
    ("a final 0 that lakes does not have", LAKES + "0\n", "lakes", LAKES_OUT),
    ("0s and 1s with a final 0: cave, or lakes?", "2\n0 1\n0 0\n0\n", None, "Problem 1: 0\n"),
    ("water joined at a corner", "4\n0 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 0\n", None, "0\n"),
    (
        "larger than the statement allows",
        "126\n" + ("1 " * 125 + "2\n") * 126 + "0\n",
        None,
        "Problem 1: 252\n",
    ),
]

REFUSED: list[tuple[str, str | bytes, str | None, int | None]] = [
    ("a short row", "3\n0 0 0\n0 1\n0 0 0\n", "lakes", 3),
    ("a short row that would swallow the final 0", "3\n5 5 4\n3 9\n3 2 7\n0\n", None, 3),
    ("a long row", "3\n5 5 4\n3 9 1 1\n3 2 7\n0\n", None, 3),
    ("12 is no sum of walls", "2\n11 15\n12 8\n0\n", None, 3),
    ("a cave with one typo is not a maze", "3\n5 5 4\n3 10 1\n3 4 8\n0\n", None, 3),
    ("the letter O", "2\n1 2\n3 O\n0\n", None, 3),
    ("a negative cost", "2\n1 -2\n3 4\n0\n", None, 2),
    ("a decimal cost", "2\n1 2.5\n3 4\n0\n", None, 2),
    ("water on an end cell", "3\n0 0 0\n0 0 0\n0 0 1\n", "lakes", 4),
    ("markup from a scraper", "2\n<div>1 2</div><div>3&nbsp;4</div>\n0\n", None, 2),
    ("cut off in the last case", CAVE[:-30], None, None),
    ("line breaks lost, numbers fused", "21 23 40", None, None),
    ("a value lost, which leaves two equal numbers", CAVE.replace("5 5 4", "5 5"), None, 2),
    ("a letter for a later size", CAVE.replace("\n5\n", "\nS\n"), None, 5),
    ("an absurd size", "999999999\n1 2\n", None, 1),
    ("nothing", "", None, None),
]
