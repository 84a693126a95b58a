"""What the page asks about its input: the answer, the picture of a case, and edits to it.

The editor counts UTF-16 units and Python counts code points; only this module converts.
"""

from array import array
from collections.abc import Callable, Sequence
from time import monotonic
from typing import TYPE_CHECKING, cast

from gridwalk.files.decoding import UTF8, decode
from gridwalk.grids import PROBLEMS
from gridwalk.grids.common.picture import Picture
from gridwalk.grids.grid import Grid
from gridwalk.grids.loading import Input, LoadError, load
from gridwalk.grids.pasting import is_whole_input
from gridwalk.grids.reading.remarks import ReadError, Remark
from gridwalk.grids.reading.source import line_of
from gridwalk.grids.reading.writing import write
from gridwalk.messages import _
from gridwalk.messages.refusal import Refusal
from gridwalk.page import replies

if TYPE_CHECKING:
    from gridwalk.page.checking import Checked
    from gridwalk.page.own_map import OwnInput

_PROGRESS_SECONDS = 0.1


class Solving:
    """Holds the latest solved input, and the picture of the case on screen.

    Modules that a valid input does not need are imported late, so that the first answer is quick.
    """

    def __init__(self, progress: Callable[[int, int], None]) -> None:
        """While solving, progress(cases done, cases) is called now and then."""
        self._progress = progress
        self._input: Input | None = None
        self._ends = array("Q")  # where each case's output ends
        self._own_input: OwnInput | None = None  # in place of those, under an own problem
        self._shown: tuple[int, Picture] | None = None

    def open(self, data: memoryview) -> replies.Opened:
        """A file's text, and how it was saved, which the editor would not show."""
        text, encoding, has_bom = decode(bytes(data))
        signs = {encoding: encoding != UTF8, "bom": has_bom, "cr": "\r" in text}
        return {"text": text, "savedWith": [sign for sign in signs if signs[sign]]}

    def solve(self, data: str | memoryview, name: str) -> replies.Solved | replies.Refused:
        """The output and the messages for a text, or for a file too large for the editor."""
        self._input = self._shown = self._own_input = None
        text = data if isinstance(data, str) else ""
        given = data if isinstance(data, str) else bytes(data)
        try:
            loaded = load(given, name or None)
        except ReadError as error:
            problem = error.problem.name if isinstance(error, LoadError) else name
            offers = _offers(given, name, None)
            return {"problem": problem, "error": _note(text, error.message), **offers}
        output, self._ends = bytearray(), array("Q")
        reported = monotonic()
        for answer in loaded.answers():
            output += answer.encode()
            self._ends.append(len(output))
            if monotonic() - reported > _PROGRESS_SECONDS:
                self._progress(len(self._ends), len(loaded.cases))
                reported = monotonic()
        self._input, breaches = loaded, loaded.breaches()
        return {
            "problem": loaded.problem.name,
            "output": output,
            "cases": len(loaded.cases),
            "side": loaded.cases.largest_side(),
            "notes": [_note(text, note) for note in loaded.notes],
            "breaches": [_note(text, breach) for breach in breaches],
            "untidy": bool(text and breaches) and text != loaded.tidy(),  # a valid text is tidy
            **_offers(given, name, loaded),
        }

    def is_whole_input(self, pasted: str, before: str) -> bool:
        """Should a paste replace the text that it was pasted into?"""
        return is_whole_input(pasted, before)

    def find_grids(self, data: str | memoryview) -> replies.Solved:
        """Takes the place of `solve` under an own problem. Its output comes from the judge."""
        from gridwalk.page.own_map import OwnInput

        self._input = self._shown = None
        self._own_input = OwnInput(data if isinstance(data, str) else decode(bytes(data)).text)
        return {
            "problem": replies.OWN,
            "output": bytearray(),
            "cases": len(self._own_input.grids or self._own_input.graphs),
            "side": max((grid.width for grid in self._own_input.grids), default=0),
            "notes": [],
            "breaches": [],
            "untidy": False,
            "otherProblem": None,
        }

    def tidy(self) -> replies.Tidied:
        from gridwalk.grids import repairs

        text, dropped, first = repairs.tidy(self._solved)
        line = line_of(self._solved.cases.source.text, first)
        return {"text": text, "dropped": dropped, "line": line}

    def check(self, output: str) -> "Checked":
        from gridwalk.page.checking import checked

        return checked(self._solved.problem, self._solved.cases, output)

    def picture(self, case: int) -> replies.Picture:
        if own := self._own_input:
            return own.picture(case)
        grid, picture = self._solved.cases[case], self._picture(case)
        return {
            "problem": self._solved.problem.name,
            "case": case,
            "side": grid.side,
            "values": grid.cells,
            "path": picture.path,
            "summary": picture.summary,
            "outputSpan": (self._ends[case - 1] if case else 0, self._ends[case]),
            "layers": cast("dict[str, Sequence[int]]", picture.layers()),
        }

    def inspect(self, case: int, cell: int) -> replies.Detail:
        if own := self._own_input:
            return own.inspect(case, cell)
        cases = self._solved.cases
        value, explanation, route, box, lacks = self._picture(case).detail(cell)
        return {
            "value": value,
            "explanation": explanation,
            "route": route,
            "box": box,
            "lacks": lacks,
            "cell": cell,
            "span": _editor_span(cases.source.text, *cases.source.span(*cases.span(case, cell))),
        }

    def cell_at(self, position: int) -> tuple[int, int] | None:
        """The (case, cell) at a position of the editor."""
        if own := self._own_input:
            return own.cell_at(position)
        return self._solved.cases.cell_at(self._at(position))

    def case_at(self, position: int) -> int:
        if own := self._own_input:
            return own.case_at(position)
        return self._solved.cases.case_at(self._at(position))

    def replay(self, case: int) -> replies.Replay:
        turns, frames = self._picture(case).replay()
        return {"turns": turns, "frames": frames}

    def edit(
        self, text: str, name: str, case: int, touches: list[replies.Touch], brush: int | None
    ) -> replies.Edit:
        """The text changes that paint each (cell, direction), and the brush that was used."""
        try:
            loaded = load(text, name)
        except ReadError:
            return {"changes": [], "brush": brush, "refusal": _("Mend the text's error first.")}
        cases, refusal = loaded.cases, None
        before = cases[case]
        cells, touched = bytearray(before.cells), set[int]()
        for cell, direction in touches:
            try:
                grid = Grid(before.side, bytes(cells))
                brush, values = loaded.problem.picture.paint(grid, cell, direction, brush)
            except Refusal as error:
                refusal = error.message
                continue
            for at, value in values.items():
                cells[at] = value
                touched.add(at)
        changes = [
            (*_editor_span(text, *cases.source.span(*cases.span(case, at))), str(cells[at]))
            for at in sorted(touched)
            if cells[at] != before.cells[at]
        ]
        return {"changes": changes, "brush": brush, "refusal": refusal}

    def blank(self, name: str, side: int) -> str:
        problem = PROBLEMS[name]
        return write([problem.picture.blank(side)], problem.rules.FORMAT)

    @property
    def _solved(self) -> Input:
        if self._input is None:
            raise LookupError("no input is solved")
        return self._input

    def _at(self, position: int) -> int:
        """Where a position of the editor lies in the plain text."""
        source = self._solved.cases.source
        if not source.text.isascii():
            units = source.text.encode("utf-16-le", "surrogatepass")[: 2 * position]
            position = len(units.decode("utf-16-le", "surrogatepass"))
        return source.at(position)

    def _picture(self, case: int) -> Picture:
        if self._shown is None or self._shown[0] != case:
            self._shown = case, self._solved.problem.picture.picture(self._solved.cases[case])
        return self._shown[1]


def _offers(given: str | bytes, name: str, loaded: Input | None) -> replies.Offers:
    """What the page may suggest: reading the text as another problem, or its second input."""
    is_whole = loaded and loaded.is_sure and loaded.rest is None
    if loaded and is_whole and not any(note.breach for note in loaded.notes):
        return {"otherProblem": None}
    from gridwalk.grids import repairs

    offers: replies.Offers = {
        "otherProblem": repairs.other_problem(given, name, loaded) if name else None
    }
    if isinstance(given, str) and (second := repairs.second_input(given, loaded)):
        offers["second"] = {
            "problem": second.input.problem.name,
            "line": line_of(given, second.start),
            "start": _editor_span(given, second.start, second.start)[0],
        }
    return offers


def _note(text: str, remark: Remark) -> replies.Note:
    return {
        "line": remark.line,
        "column": remark.column,
        "text": remark.text,
        "span": _editor_span(text, remark.start, remark.end),
        "isDoubt": remark.is_doubt,
    }


def _editor_span(text: str, start: int, end: int) -> replies.Span:
    if text.isascii():
        return start, end
    return _units(text[:start]), _units(text[:end])


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
