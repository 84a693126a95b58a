"""Lakes: wrong solutions for a problem package."""

from gridwalk.grids.common.wrong import Wrong

# untranslated: code
WRONG = [
    Wrong(
        "every_lake",
        "wrong-answer",
        "Counts every lake, square or not, which is right for the sample.",
        {"print(len(squares))": "print(len(lakes))"},
    ),
    Wrong(
        "depth_first",
        "wrong-answer",
        "Searches with a stack, so its path is dry but not always shortest.",
        {"queue.popleft()": "queue.pop()"},
    ),
    Wrong(
        "all_pairs",
        "time-limit",
        "Searches afresh from every cell of land, where one search would do.",
        {
            "        for row, column in shortest_path(land, (0, 0), (n - 1, n - 1)):": (
                "        for start in sorted(land, reverse=True):\n"
                "            path = shortest_path(land, start, (n - 1, n - 1))\n"
                "        for row, column in path:"
            )
        },
    ),
    Wrong(
        "off_the_land",
        "runtime-error",
        "Looks up a neighbour's distance without asking whether it is land.",
        {"moves_left.get(near)": "moves_left[near]"},
    ),
]
