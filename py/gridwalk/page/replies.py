"""What solving.py answers. A cell is an index, row * side + column."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from gridwalk.grids.common.picture import Frame
from gridwalk.messages import Message

OWN = "own"  # stands for the user's own problem, where the name of a built-in one may stand

Span = tuple[int, int]  # in the editor's UTF-16 units
Touch = tuple[int, int | None]  # a cell, and the direction of one of its sides


class Opened(TypedDict):
    text: str
    savedWith: list[str]  # "bom", "cr" or the name of an encoding


class Note(TypedDict):
    line: int
    column: int
    text: Message
    span: Span
    isDoubt: bool


class Second(TypedDict):
    """A whole input after the first."""

    problem: str
    line: int
    start: int


class Offers(TypedDict):
    otherProblem: str | None  # the problem that the input clearly belongs to, if another was chosen
    second: NotRequired[Second]


class Refused(Offers):
    problem: str
    error: Note


class Solved(Offers):
    problem: str
    output: bytearray  # ASCII
    cases: int
    side: int  # the largest
    notes: list[Note]
    breaches: list[Note]
    untidy: bool  # would Tidy change the text?


class Tidied(TypedDict):
    text: str
    dropped: int  # how many numbers were left out
    line: int  # of the first of those


class Graph(TypedDict):
    vertices: list[int]
    edges: list[tuple[int, int, str]]  # the ends, and the weights as they are written
    root: int | None  # None unless it is a tree
    values: list[str]  # one for each vertex, or none
    mayBeDirected: bool


class Picture(TypedDict):
    """One case, ready to draw."""

    problem: str
    case: int
    side: int  # the cells in a row; only an own problem's grid can be other than square
    values: Sequence[int]
    path: Sequence[int]
    summary: Message
    outputSpan: Span
    layers: dict[str, Sequence[int]]  # what the problem's own painter needs
    graph: NotRequired[Graph]  # in the place of a grid, so that there are no cells


class Detail(TypedDict):
    cell: int
    span: Span
    value: Message
    explanation: Message
    route: Sequence[int]
    box: tuple[int, int, int, int] | None  # top, left, bottom, right
    lacks: Sequence[int]  # the cells of the box that are not part of the lake


class Replay(TypedDict):
    turns: Sequence[int]
    frames: list[Frame]


class Edit(TypedDict):
    changes: list[tuple[int, int, str]]
    brush: int | None
    refusal: Message | None
