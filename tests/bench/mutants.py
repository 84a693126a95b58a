"""Mutants of each plain.py, judged: `python build.py bench mutants`.

A mutant that the judge accepts must be right on a much wider search, which shares no generator with
the suite. A hint must hold on that search too.
"""

import ast
import copy
import io
import random
import sys
from collections import Counter
from functools import cache, partial
from itertools import product

from gridwalk.grids import PROBLEMS
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.checking import check
from gridwalk.grids.judging.suspects import suspects
from gridwalk.grids.loading import load
from gridwalk.grids.reading.writing import write
from gridwalk.judge.verdicts import Verdict
from gridwalk.programs.requests import Ending, Run
from tests.unit.programs import judged

SWAPS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
TWINS = [("row", "column"), ("r", "c"), ("min", "max"), ("height", "width"), ("down", "right")]
NAMES = {one: other for pair in TWINS for one, other in (pair, pair[::-1])}
METHODS = {"popleft": "pop", "appendleft": "append", "append": "appendleft"}


def changed(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def variants(node):
    """What may stand in the node's place."""
    match node:
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
        case ast.Name(id=name, ctx=ast.Load()) if name in NAMES:
            yield changed(node, id=NAMES[name])
        case ast.Attribute(attr=name) if name in METHODS:
            yield changed(node, attr=METHODS[name])
        case ast.BinOp(op=op):
            yield from (changed(node, op=other()) for other in SWAPS.get(type(op), []))
            yield from (node.left, node.right)
        case ast.BoolOp(op=op, values=values):
            yield changed(node, op=SWAPS[type(op)][0]())
            yield from values
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                for other in SWAPS[type(op)]:
                    yield changed(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.List(elts=items) if len(items) > 1:
            yield from (changed(node, elts=[i for i in items if i is not x]) for x in items)
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Continue() | ast.Break():
            yield ast.Pass()
        case ast.Assign(targets=[ast.Subscript()]):
            yield ast.Pass()


class Rewriter(ast.NodeTransformer):
    """Replaces the node of one number, and makes every loop count its turns."""

    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        if getattr(node, "number", None) == self.old:
            return self.new
        node = self.generic_visit(node)
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.parse("turn()").body[0])
        return node


def mutants(problem):
    """Each as (what changed, a function that compiles it)."""
    tree = ast.parse(problem.file("plain.py"))
    tree.body[-1] = ast.parse("main()").body[0]
    nodes = [node for top in tree.body[:-1] for node in ast.walk(top) if hasattr(node, "lineno")]
    for number, node in enumerate(nodes):
        node.number = number

    def compiled(number, new):
        mutant = Rewriter(number, new).visit(copy.deepcopy(tree))
        return compile(ast.unparse(mutant), "solution.py", "exec")

    return [
        (
            f"line {n.lineno}: {ast.unparse(n)} -> {ast.unparse(new)}",
            partial(compiled, n.number, new),
        )
        for n in nodes
        for new in variants(n)
    ]


def run(code, text):
    """In this process. A plain.py takes under 6 turns for each character of its input."""
    lines, output = iter(text.splitlines()), io.StringIO()
    turns = iter(range(40 * len(text) + 2000))
    names = {"turn": turns.__next__, "input": lines.__next__, "print": partial(print, file=output)}
    try:
        exec(code, names)
    except Exception as error:
        if next(turns, None) is None:
            return Run(Ending.TIME)
        return Run(
            Ending.EXITED, output.getvalue().encode(), f"{type(error).__name__}: {error}", code=1
        )
    return Run(Ending.EXITED, output.getvalue().encode())


def caves(rng):
    yield from (Grid(2, bytes(cells)) for cells in product((0, 1, 2, 5, 8, 9), repeat=4))
    yield from (Grid(3, bytes(cells)) for cells in product((0, 9), repeat=9))
    for side in [*rng.choices(range(3, 11), k=1000), 40, 70, 125]:
        yield Grid(side, bytes(rng.choices(rng.choices(range(10), k=3), k=side * side)))


def mazes(rng):
    def maze(side, inner, noise=0):
        """With `noise`, an earlier cell declares a wall alone, as in the sample."""
        inner, cells = iter(inner), [0] * side**2
        for at in range(side):
            for cell, wall in ((at, 10), (at * side + side - 1, 5), (-1 - at, 3), (at * side, 1)):
                cells[cell] += wall
        for row, column in product(range(side), range(1, side)):
            west, north = row * side + column, column * side + row
            for later, earlier, its, theirs in (
                (west, west - 1, 1, 5),
                (north, north - side, 10, 3),
            ):
                is_wall = next(inner)
                cells[later] += its if is_wall else 0
                cells[earlier] += theirs if is_wall or rng.random() < noise else 0
        return Grid(side, bytes(cells))

    for side in (1, 2, 3):
        yield from (maze(side, inner) for inner in product((0, 1), repeat=2 * side * (side - 1)))
    for side in [*rng.choices(range(4, 11), k=800), 40, 100]:
        density = rng.uniform(0.3, 1)
        inner = [rng.random() < density for _ in range(2 * side * side)]
        yield maze(side, inner, rng.choice([0, 0.3]))


def lakes(rng):
    for side in (2, 3, 4):
        yield from (Grid(side, bytes([0, *c, 0])) for c in product((0, 1), repeat=side**2 - 2))
    for side in [*rng.choices(range(5, 13), k=3000), 40, 70, 100]:
        cells, slack = bytearray(side * side), rng.choice([0, 0, 1])
        for _ in range(rng.randint(1, side // 2)):
            size, top, left = rng.randint(1, 4), rng.randrange(side), rng.randrange(side)
            for r, c in product(range(size), range(size + rng.randint(0, slack))):
                if top + r < side and left + c < side:
                    cells[(top + r) * side + left + c] = 1
        yield Grid(side, bytes(cells))


@cache
def wide(problem):
    """Valid inputs, as (grids, text)."""
    form, make = problem.rules.FORMAT, {"cave": caves, "maze": mazes, "lakes": lakes}[problem.name]
    grids = [
        grid
        for grid in dict.fromkeys(make(random.Random(1)))
        if all(finding.severity.name == "NOTE" for finding in problem.rules.findings(grid))
    ]
    size = 50 if form.several else 1
    inputs = [grids[at : at + size] for at in range(0, len(grids), size)]
    return [(grids, write(grids, form)) for grids in inputs]


def differs(problem, code):
    for grids, text in wide(problem):
        done = run(code, text)
        if done.ending is Ending.EXITED and (
            done.code or check(problem, grids, done.output.decode())
        ):
            return True
    return False


def holds(problem, code, report):
    """Does the hint describe every answer that the mutant gives in the wide search?"""
    grids, output = list(load(report.failing.input, problem.name).cases), report.failing.actual
    failure = check(problem, grids, output)
    named = [s for s in suspects(problem, grids, output, failure) if s.hint == report.hint]
    runs = ((grids, run(code, text)) for grids, text in wide(problem))
    return bool(named) and all(
        named[0].evidence(grids, done.output.decode()) is not None
        for grids, done in runs
        if done.ending is Ending.EXITED and not done.code
    )


def fate(problem, code):
    report = judged(problem.name, lambda job: run(code, job.input.decode()), shrinking_runs=40)
    if report.verdict is Verdict.ACCEPTED:
        return "missed" if differs(problem, code) else "equivalent"
    if not (report.hint and report.failing):
        return "false hint" if report.hint else "caught"
    return "true hint" if holds(problem, code, report) else "false hint"


def main():
    columns, is_sound = ["equivalent", "caught", "true hint", "missed", "false hint"], True
    print("| Problem | Grids searched | Mutants |", " | ".join(columns), "|")
    for problem in map(PROBLEMS.get, sys.argv[1:] or PROBLEMS):
        tally = Counter()
        for name, compiled in mutants(problem):
            tally[found := fate(problem, compiled())] += 1
            if found in ("missed", "false hint"):
                is_sound = False
                print(f"{found}: {problem.name}, {name}", flush=True)
        searched = sum(len(grids) for grids, _text in wide(problem))
        row = problem.name, searched, tally.total(), *(tally[column] for column in columns)
        print("|", " | ".join(map(str, row)), "|", flush=True)
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
