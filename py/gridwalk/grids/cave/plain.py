"""The cave: a whole contest program, from standard input to standard output.

Moving only east and south is not enough, since a detour north or west may be cheaper. So we use
Dijkstra's idea: always go on from the cell with the least total so far. Costs are never negative,
so no later route can reach that cell for less. A heap finds that cell quickly.
"""

import heapq

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north


def cheapest(cost: list[list[int]]) -> int:
    """The least total from the top-left cell to the bottom-right one, both included."""
    n = len(cost)
    infinity = 9 * n * n + 1  # more than all the cells together
    best = [[infinity] * n for _ in range(n)]  # the least total found so far for each cell
    best[0][0] = cost[0][0]
    heap = [(best[0][0], 0, 0)]
    while heap:
        total, row, column = heapq.heappop(heap)
        if total > best[row][column]:
            continue  # a cheaper way here was found while this one waited
        for down, right in MOVES:
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < n and total + cost[r][c] < best[r][c]:
                best[r][c] = total + cost[r][c]
                heapq.heappush(heap, (best[r][c], r, c))
    return best[n - 1][n - 1]


def main() -> None:
    case = 1
    n = int(input())
    while n != 0:
        cost = [list(map(int, input().split())) for _ in range(n)]
        print(f"Problem {case}: {cheapest(cost)}")
        case += 1
        n = int(input())


if __name__ == "__main__":
    main()
