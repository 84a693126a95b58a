"""A queue of cells whose totals improved, with all input read from descriptor 0."""

import os
from collections import deque

numbers = iter(map(int, os.read(0, os.fstat(0).st_size).split()))
answers = []
for n in iter(numbers.__next__, 0):
    cost = [next(numbers) for _ in range(n * n)]
    best = [10**9] * (n * n)
    best[0] = cost[0]
    queue, queued = deque([0]), {0}
    while queue:
        cell = queue.popleft()
        queued.discard(cell)
        r, c = divmod(cell, n)
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            near = y * n + x
            if 0 <= y < n and 0 <= x < n and best[cell] + cost[near] < best[near]:
                best[near] = best[cell] + cost[near]
                if near not in queued:
                    queued.add(near)
                    queue.append(near)
    answers.append(f"Problem {len(answers) + 1}: {best[-1]}\r\n")
os.write(1, "".join(answers).encode())
