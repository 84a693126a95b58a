"""Cave: wrong solutions for a problem package."""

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
        "small_infinity",
        "wrong-answer",
        "Takes 1000 for infinity, but a path can cost more.",
        {"9 * n * n + 1  # more than all the cells together": "1000"},
    ),
    Wrong(
        "stack",
        "time-limit",
        "Goes on from the newest cell, not the cheapest, and so improves each cell very often.",
        {"heapq.heappop(heap)": "heap.pop()", "heapq.heappush(heap, ": "heap.append("},
    ),
    Wrong(
        "table_of_100",
        "runtime-error",
        "Has room for 100 rows, but there can be 125.",
        {"[infinity] * n for _ in range(n)": "[infinity] * n for _ in range(100)"},
    ),
]
