"""The statement's files, left open; recursion; and a path that goes only south and east."""

import sys
from functools import lru_cache

sys.setrecursionlimit(10**6)
source, out = open("lacuri.in"), open("lacuri.out", "w")
n = int(source.readline())
water = {(r, c) for r in range(n) for c, v in enumerate(source.readline().split()) if v == "1"}
unseen = set(water)


def fill(r, c, lake):
    unseen.remove((r, c))
    lake.append((r, c))
    for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if near in unseen:
            fill(near[0], near[1], lake)
    return lake


@lru_cache(None)
def leads_on(r, c):
    if r == n or c == n or (r, c) in water:
        return False
    return r == c == n - 1 or leads_on(r + 1, c) or leads_on(r, c + 1)


verdicts = []
while unseen:
    lake = fill(*min(unseen), [])
    height, width = (max(axis) - min(axis) + 1 for axis in zip(*lake, strict=True))
    verdicts.append(height == width and len(lake) == height * width)
print(sum(verdicts), file=out)
if all(verdicts):
    r = c = 0
    while max(r, c) < n:
        print(r + 1, c + 1, file=out)
        r, c = (r + 1, c) if leads_on(r + 1, c) else (r, c + 1)
