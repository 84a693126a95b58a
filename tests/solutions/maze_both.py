"""A wall needs both cells' word. Floods by recursion, in a thread with a large stack."""

import sys
import threading

SIDES = {
    a + b + c + d: (a, b, c, d) for a in (0, 10) for b in (0, 5) for c in (0, 3) for d in (0, 1)
}


def solve(n, cells):
    art = [list("+-" * n + "+" if y % 2 == 0 else "| " * n + "|") for y in range(2 * n + 1)]
    for r in range(n):
        for c in range(n):
            if r and not (cells[r][c][0] and cells[r - 1][c][2]):
                art[2 * r][2 * c + 1] = " "
            if c and not (cells[r][c][3] and cells[r][c - 1][1]):
                art[2 * r + 1][2 * c] = " "
    print("\n".join(map("".join, art)))
    seen, behind = set(), [(0, 0)]

    def flood(r, c):
        seen.add((r, c))
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
                if art[r + y + 1][c + x + 1] == " ":
                    flood(y, x)
                else:
                    behind.append((y, x))

    broken = -1
    while (n - 1, n - 1) not in seen:
        broken += 1
        starts, behind = behind, []
        for start in starts:
            if start not in seen:
                flood(*start)
    print(broken)


def main():
    read = sys.stdin.buffer.readline
    while n := int(read()):
        solve(n, [[SIDES[int(word)] for word in read().split()] for _ in range(n)])


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
