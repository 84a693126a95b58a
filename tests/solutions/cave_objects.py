"""A dataclass on a heap, input() for reading, debugging on standard error, and exit()."""

import heapq
import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Cave:
    cost: dict

    def cheapest(self):
        goal, heap = max(self.cost), [(self.cost.pop((0, 0)), (0, 0))]
        while heap[0][1] != goal:
            total, (r, c) = heapq.heappop(heap)
            for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if near in self.cost:
                    heapq.heappush(heap, (total + self.cost.pop(near), near))
        return heap[0][0]


for case in range(1, 10**9):
    n = int(input())
    if n == 0:
        exit()
    print("size", n, file=sys.stderr)
    cave = Cave({(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())})
    print("Problem", f"{case}:", cave.cheapest(), "")
