"""Valid inputs with one typo each, and the line that the error should name."""

import random

from tests.bench.shapes import as_text
from tests.inputs import CAVE, LAKES, MAZE
from tests.unit.support import random_grids

SAMPLES = {"maze": MAZE, "lakes": LAKES, "cave": CAVE}


def valid_inputs(problem, count, largest=(4, 12, 30)):
    """The sample and seeded random inputs, each with and without its final 0."""
    rng = random.Random(6)
    grids = (random_grids(rng, problem, rng.choice(largest)) for _ in range(count))
    for text in [SAMPLES[problem], *(as_text(problem, cases) for cases in grids)]:
        yield text
        if problem != "lakes":
            yield text.removesuffix("0\n")


def size_lines(lines):
    """(index, side) of each size."""
    index = 0
    while index < len(lines) and (side := int(lines[index])):
        yield index, side
        index += side + 1


def wrong_sizes(text):
    """(text, line) with one size changed, or with one of its digits lost."""
    lines = text.splitlines()
    for index, side in size_lines(lines):
        word = lines[index]
        lost = {int(word[:at] + word[at + 1 :]) for at in range(len(word)) if side > 9}
        near = {1, 2, 3, side - 2, side - 1, side + 1, side + 2, side * 2, side * 10, side // 2}
        for size in sorted(lost | {size for size in near if size > 0 and size != side}):
            yield with_line(lines, index, str(size)), index + 1


def lookalikes(count):
    """Caves of small values, whose damaged rows often look like sizes, counts or lakes."""
    rng = random.Random(7)
    for _ in range(count):
        values, sides = rng.choice(["123", "012", "23"]), rng.choices([2, 3, 3, 4], k=3)
        yield as_text("cave", [[rng.choices(values, k=n) for _ in range(n)] for n in sides])


def with_line(lines, index, *new):
    """The text with one line replaced by any number of new ones."""
    return "\n".join([*lines[:index], *new, *lines[index + 1 :], ""])


def lost_values(text):
    """(text, line) with one value lost from a row of several."""
    lines = text.splitlines()
    for index, words in enumerate(map(str.split, lines)):
        for at in range(len(words)) if len(words) > 1 else ():
            yield with_line(lines, index, " ".join(words[:at] + words[at + 1 :])), index + 1


TYPOS = ["S", "l", "?", "é", "{}.", "{})", "{}:", "{}O", "-{}", "{}.5"]


def mistyped_sizes(text):
    """(text, line) with one size that is no number."""
    lines = text.splitlines()
    for index, side in size_lines(lines):
        for typo in TYPOS:
            yield with_line(lines, index, typo.format(side)), index + 1


LINE_NUMBERS = ["{} ", "{}\t", "{:>6}\t", "{}: ", "{}:", "{}. ", "{}) ", "{} | ", "{:02} ", "{},"]


def numbered(text, spelling, first):
    lines = enumerate(text.splitlines(True), first)
    return "".join(spelling.format(number) + line for number, line in lines)


def letter(index):
    return chr(ord("A") + index % 26)


# name: (the label of a column, of a row, the corner, the separator)
LABELS = {
    "spreadsheet": (letter, lambda i: i + 1, "", "\t"),
    "pandas": (lambda i: i, lambda i: i, "", ","),
    "from 1": (lambda i: i + 1, lambda i: i + 1, "", " "),
    "R": (lambda i: f"V{i + 1}", lambda i: i + 1, "", " "),
    "named": (lambda i: f"col{i + 1}", lambda i: f"row{i + 1}", "name", ";"),
    "rows alone": (None, lambda i: i + 1, "", "\t"),
    "lettered rows": (lambda i: i + 1, letter, "", " "),
}


def labelled(text, name, *, with_sizes):
    column, row, corner, gap = LABELS[name]
    lines, out = text.splitlines(), []
    for index, side in size_lines(lines):
        out.append(str(side) if with_sizes else "")
        if column:
            out.append(gap.join([corner, *(str(column(i)) for i in range(side))]))
        out += (gap.join([str(row(i)), *lines[index + 1 + i].split()]) for i in range(side))
    return "\n".join([*out, ""])


def single_slips(text, rng):
    """(kind, text, the lines that may be blamed) for slips on each line of each case."""
    lines = text.splitlines()
    for top, side in size_lines(lines):
        end = top + side + 1  # the number of the case's last line
        size = {top + 1}
        yield "size lost", with_line(lines, top), size
        yield "size doubled", with_line(lines, top, lines[top], lines[top]), {top + 1, top + 2}
        for wrong in {side - 1, side + 1, side * 11}:
            yield "wrong size", with_line(lines, top, str(wrong)), size
        for index in range(top + 1, end):
            row, here = lines[index], {index + 1}
            words, other = row.split(), rng.choice(lines[top + 1 : end]).split()
            # Nothing shows which of the rows was lost or added, only where the count goes wrong.
            yield "row lost", with_line(lines, index), {end - 1, end}
            yield "row doubled", with_line(lines, index, row, row), {end + 1}
            yield "row added", with_line(lines, index, " ".join(other[::-1]), row), {end + 1}
            at = rng.randrange(side)
            word = words[at]
            for kind, typed in [
                ("value lost", []),
                ("value doubled", [word, word]),
                ("value added", [rng.choice(other), word]),
                ("letter", [rng.choice("OlS") + word[1:]]),
                ("letter added", [word + rng.choice("O.-")]),
                ("digit added", [word + rng.choice("0123456789")]),
                ("digit lost", [word[1:] or "."]),
                ("space added", [*word, word] if len(word) == 1 else [*word]),
                ("wrong digit", [word[:-1] + rng.choice("27")]),
            ]:
                if line := " ".join(words[:at] + typed + words[at + 1 :]):
                    yield kind, with_line(lines, index, line), here
            if side > 1:
                yield "space lost", with_line(lines, index, row.replace(" ", "", 1)), here
            if index + 1 < end:
                joined = [*lines[:index], f"{row} {lines[index + 1]}", *lines[index + 2 :], ""]
                yield "rows joined", "\n".join(joined), here
