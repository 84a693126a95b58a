"""The lakes: a whole contest program, from standard input to standard output.

Collect each lake by spreading from one of its cells. It is a full square if it is as high as it is
wide and has height * width cells. If all are, a breadth-first search from the goal tells how far
each land cell is from it, and the path always steps to a cell that is one move nearer.

The contest used the files lacuri.in and lacuri.out: python plain.py < lacuri.in > lacuri.out
"""

from collections import deque

Cell = tuple[int, int]  # (row, column), counted from 0

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def take_lake(water: set[Cell]) -> list[Cell]:
    """Remove one whole lake from the water, and return its cells."""
    lake = [water.pop()]
    for row, column in lake:  # the list grows as we go, until the lake has no more cells
        for down, right in SIDES + CORNERS:
            near = (row + down, column + right)
            if near in water:
                water.remove(near)
                lake.append(near)
    return lake


def is_square(lake: list[Cell]) -> bool:
    rows = [row for row, column in lake]
    columns = [column for row, column in lake]
    height = max(rows) - min(rows) + 1
    width = max(columns) - min(columns) + 1
    return height == width and len(lake) == height * width


def shortest_path(land: set[Cell], start: Cell, goal: Cell) -> list[Cell]:
    """There always is one, since square lakes that do not touch can be walked round."""
    moves_left = {goal: 0}
    queue = deque([goal])
    while queue:
        row, column = queue.popleft()
        for down, right in SIDES:
            near = (row + down, column + right)
            if near in land and near not in moves_left:
                moves_left[near] = moves_left[row, column] + 1
                queue.append(near)

    path = [start]
    while path[-1] != goal:
        row, column = path[-1]
        for down, right in SIDES:
            near = (row + down, column + right)
            if moves_left.get(near) == moves_left[row, column] - 1:
                path.append(near)
                break
    return path


def main() -> None:
    n = int(input())
    water, land = set(), set()
    for row in range(n):
        for column, value in enumerate(input().split()):
            if value == "1":
                water.add((row, column))
            else:
                land.add((row, column))

    lakes = []
    while water:
        lakes.append(take_lake(water))
    squares = [lake for lake in lakes if is_square(lake)]
    print(len(squares))

    if len(squares) == len(lakes):
        for row, column in shortest_path(land, (0, 0), (n - 1, n - 1)):
            print(row + 1, column + 1)  # the output counts from 1


if __name__ == "__main__":
    main()
