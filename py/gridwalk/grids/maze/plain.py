"""The maze: a whole contest program, from standard input to standard output.

First draw the map, then walk on the drawing: a move costs 1 if it crosses a wall, and 0 if not.
With only those two costs a double-ended queue keeps the cells in order of walls broken: a free
move joins at the front, and a move through a wall at the back. This is called 0-1 BFS.
"""

from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north


def has_north_wall(value: int) -> bool:
    return value >= 10  # the other three walls add up to only 9


def has_west_wall(value: int) -> bool:
    return value % 5 in (1, 4)  # without north (10) and east (5), south (3) and west (1) are left


def draw(cells: list[list[int]]) -> list[str]:
    """The lines of the map. The cell (row, column) is at [2 * row + 1][2 * column + 1].

    Neighbours may disagree about a wall, and then the later one decides. So each cell draws just
    its north and west sides. The outer wall is always there.
    """
    n = len(cells)
    lines = []
    for row in range(n):
        above, beside = "", ""
        for column in range(n):
            value = cells[row][column]
            above += "+-" if row == 0 or has_north_wall(value) else "+ "
            beside += "| " if column == 0 or has_west_wall(value) else "  "
        lines.append(above + "+")
        lines.append(beside + "|")
    lines.append("+-" * n + "+")
    return lines


def fewest_walls(lines: list[str], n: int) -> int:
    """How many walls must be broken between the top-left cell and the bottom-right one."""
    infinity = 2 * n  # more than a straight walk east and then south could break
    best = [[infinity] * n for _ in range(n)]  # the fewest walls found so far for each cell
    best[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for down, right in MOVES:
            r, c = row + down, column + right
            if not (0 <= r < n and 0 <= c < n):
                continue  # the outer wall cannot be broken
            is_wall = lines[2 * row + 1 + down][2 * column + 1 + right] != " "
            broken = best[row][column] + 1 if is_wall else best[row][column]
            if broken < best[r][c]:
                best[r][c] = broken
                if is_wall:
                    queue.append((r, c))
                else:
                    queue.appendleft((r, c))
    return best[n - 1][n - 1]


def main() -> None:
    n = int(input())
    while n != 0:
        cells = [list(map(int, input().split())) for _ in range(n)]
        lines = draw(cells)
        print("\n".join(lines))
        print(fewest_walls(lines, n))
        n = int(input())


if __name__ == "__main__":
    main()
