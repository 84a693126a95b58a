"""Cave: the cheapest way across a grid of costs.

cost   the digit in a cell, paid by any path that visits it
total  the least sum of costs from the first cell to a given cell, both included

The idea is Dijkstra's, as in plain.py: settle cells in order of their totals. Two facts make it
faster here.

1. A cell costs the same from every side. Its neighbours are settled in rising order, so the first
   to reach it reaches it best. No cell is queued twice, and no total need be stored or compared.
2. Costs are 0 to 9, so every waiting cell's total is within 9 of the current one. Ten lists, one
   for each difference, keep them in order with no heap.

O(side^2) time and memory.
"""

from collections.abc import Iterator

from gridwalk.grids.grid import Grid, framed_goal

REACHED = 12  # replaces the cost of a reached cell, plus the direction it was reached from


def answer(grid: Grid, case: int) -> str:
    return f"Problem {case}: {cheapest(grid)}\n"  # untranslated: contest output


def cheapest(grid: Grid) -> int:
    """The total of the last cell."""
    if grid.side == 1:
        return grid.cells[0]
    board = list(grid.framed(REACHED))
    goal = framed_goal(grid.side)
    for total, _ in spread(board, grid.side + 1):
        if board[goal] >= REACHED:  # just now, so from a neighbour with this total
            return total + grid.cells[-1]
    raise AssertionError("every cell can be reached")


def spread(board: list[int], width: int) -> Iterator[tuple[int, list[int]]]:
    """Yield (total, the cells that have it) in rising order, once their neighbours are reached.

    The board is a framed grid (see Grid.framed), and is overwritten as REACHED describes. So one
    test, for a value under 10, rules out both the frame and the cells already reached.
    """
    start = width
    total, board[start] = board[start], REACHED
    # waiting[k] holds the reached cells whose total is total + k.
    waiting: list[list[int]] = [[start], [], [], [], [], [], [], [], [], []]
    from_north, from_east, from_south, from_west = range(REACHED, REACHED + 4)
    while any(waiting):
        while not waiting[0]:
            waiting.append(waiting.pop(0))
            total += 1
        # The four moves are written out, since a loop over them would cost more than they do.
        for cell in waiting[0]:  # grows as we go, by the neighbours that cost 0
            if board[cell + 1] < 10:
                near = cell + 1
                waiting[board[near]].append(near)
                board[near] = from_west
            if board[cell + width] < 10:
                near = cell + width
                waiting[board[near]].append(near)
                board[near] = from_north
            if board[cell - 1] < 10:
                near = cell - 1
                waiting[board[near]].append(near)
                board[near] = from_east
            if board[cell - width] < 10:
                near = cell - width
                waiting[board[near]].append(near)
                board[near] = from_south
        yield total, waiting[0]
        waiting[0] = []
