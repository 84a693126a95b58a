"""Maze: wrong solutions for a problem package."""

from gridwalk.grids.common.wrong import Wrong

# untranslated: code
WRONG = [
    Wrong(
        "east_and_south",
        "wrong-answer",
        "Moves only east and south.",
        {", (0, -1), (-1, 0)]  # east, south, west, north": "]  # east, south"},
    ),
    Wrong(
        "wide_cells",
        "wrong-answer",
        "Prints a space too many in each open cell. A comparison of words would accept it.",
        {'"\\n".join(lines)': '"\\n".join(lines).replace("  ", "   ")'},
    ),
    Wrong(
        "ties_queued_again",
        "time-limit",
        "Queues a cell again for an equal count, so two open neighbours take turns for ever.",
        {"if broken < best[r][c]:": "if broken <= best[r][c] and (r, c) not in queue:"},
    ),
    Wrong(
        "table_of_99",
        "runtime-error",
        "Has room for 99 rows, but there can be 100.",
        {"[infinity] * n for _ in range(n)": "[infinity] * n for _ in range(99)"},
    ),
]
