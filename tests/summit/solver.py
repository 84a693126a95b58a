from heapq import heappop, heappush

from gridwalk.grids.grid import EAST, NORTH, SOUTH, WEST


def answer(grid, case):
    return f"{summit(grid)}\n"


def summit(grid, directions=(NORTH, EAST, SOUTH, WEST)):
    return max(grid.cells[cell] for cell in routes(grid, directions)[len(grid.cells) - 1])


def routes(grid, directions=(NORTH, EAST, SOUTH, WEST)):
    """A best route to each cell, in the order that the search settles them."""
    heap, found = [(grid.cells[0], [0])], {}
    while heap:
        highest, route = heappop(heap)
        if route[-1] not in found:
            found[route[-1]] = route
            for direction in directions:
                if (near := grid.neighbour(route[-1], direction)) is not None:
                    heappush(heap, (max(highest, grid.cells[near]), [*route, near]))
    return found
