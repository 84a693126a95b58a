"""A failing input as a picture in SVG, for a page that may run no script. A cell is 1 by 1."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple, cast

from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.inputs import grids_of
from gridwalk.inputs.grids import grids_in
from gridwalk.judge.verdicts import Report
from gridwalk.messages import Message, _

_MOST_CELLS = 130 * 130
_LARGEST_LABELLED = 20  # the side up to which each cell shows its value
_SHADES = ("#ffffff", "#e3edf7", "#c6dbef", "#9ecae1", "#6baed6")  # light enough for black text


class Drawing(NamedTuple):
    svg: str
    captions: list[Message]


def drawing(report: Report, *, is_builtin: bool) -> Drawing | None:
    """None if there is no failing input, or it holds no grid, or too large a one."""
    if not (failing := report.failing):
        return None
    if not is_builtin:
        return _of_any_input(failing.input)
    problem = PROBLEMS[report.problem]
    grid = grids_of(problem, failing.input)[failing.case]
    picture, side = problem.picture.picture(grid), grid.side
    layers = cast(dict[str, bytes], picture.layers())
    has_walls, hinted = "north" in layers, report.hint.route if report.hint else ()
    shapes = [
        _walls(layers["north"], layers["west"], side) if has_walls else _shading(grid.cells, side),
        _line(picture.path, side, 'stroke="#5538d6" stroke-width=".3" opacity=".45"'),
        _line(hinted, side, 'stroke="#b23a09" stroke-width=".1" stroke-dasharray=".2"'),
        _labels([str(value) for value in grid.cells], side),
    ]
    captions = [picture.summary, *([_("The dashed line shows the mistake.")] if hinted else [])]
    return Drawing(_svg(side, side, shapes), captions)


def _of_any_input(text: str) -> Drawing | None:
    grid = next(iter(grids_in(text)), None)
    if not grid or grid.width * len(grid.rows) > _MOST_CELLS:
        return None
    values, are_numbers = grid.values()
    labels = [str(value) if are_numbers else chr(value) for value in values]
    shapes = [_shading(values, grid.width), _labels(labels, grid.width)]
    return Drawing(_svg(grid.width, len(grid.rows), shapes), [grid.summary()])


def _svg(width: int, height: int, shapes: list[str]) -> str:
    pixels = min(48 * width, 480 * width // max(width, height) + 1)
    # untranslated: markup
    return (
        f'<svg role="img" aria-hidden="true" width="{pixels}" fill="none" '
        f'viewBox="-.1 -.1 {width}.2 {height}.2">{"".join(shapes)}'
        f'<rect width="{width}" height="{height}" stroke="#1d2027" stroke-width=".08"/></svg>'
    )


def _shading(values: Sequence[int], width: int) -> str:
    """Darker for a larger value. Each shade is one path, of a stroke for each run in a row."""
    distinct = sorted(set(values))
    last = max(len(distinct) - 1, 1)
    shades = {value: rank * (len(_SHADES) - 1) // last for rank, value in enumerate(distinct)}
    strokes: list[list[str]] = [[] for _shade in _SHADES]
    for start in range(0, len(values), width):
        column = 0
        for shade, run in groupby(shades[value] for value in values[start : start + width]):
            length = len(list(run))
            strokes[shade].append(f"M{column} {start // width}h{length}")
            column += length
    # untranslated: markup
    paths = (
        f'<path stroke="{colour}" d="{"".join(own)}"/>'
        for colour, own in zip(_SHADES[1:], strokes[1:], strict=True)
    )
    return f'<g transform="translate(0 .5)">{"".join(paths)}</g>'


def _walls(north: bytes, west: bytes, side: int) -> str:
    strokes = "".join(
        f"M{cell % side} {cell // side}{direction}1"
        for flags, direction in ((north, "h"), (west, "v"))
        for cell, has_wall in enumerate(flags)
        if has_wall
    )
    # untranslated: markup
    return f'<path stroke="#1d2027" stroke-width=".08" stroke-linecap="square" d="{strokes}"/>'


def _line(cells: Sequence[int], side: int, style: str) -> str:
    points = " ".join(f"{cell % side}.5,{cell // side}.5" for cell in cells)
    # untranslated: markup
    return f'<polyline {style} stroke-linejoin="round" stroke-linecap="round" points="{points}"/>'


def _labels(labels: list[str], width: int) -> str:
    if max(width, len(labels) // width) > _LARGEST_LABELLED:
        return ""
    size = min(0.4, 1.4 / max(map(len, labels)))
    texts = "".join(
        f'<text x="{cell % width}.5" y="{cell // width}.65">{escape(label)}</text>'
        for cell, label in enumerate(labels)
    )
    return f'<g fill="#1d2027" font-size="{size:.2f}" text-anchor="middle">{texts}</g>'
