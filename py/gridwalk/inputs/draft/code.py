"""Writes a draft as Python.

Each count is drawn before what it counts, and each variable on a line of its own, so that the
recorded choices shrink well.
"""

import textwrap
from collections.abc import Callable, Iterator

from gridwalk.inputs.draft.values import Draws, count_code, literal
from gridwalk.inputs.draft.variables import CASES, HEIGHT, WIDTH, Variable, Variables, size_field
from gridwalk.inputs.format.blocks import Count, Field, InputFormat, Kind, Size
from gridwalk.messages import Message, _

Say = Callable[[Message], str]

# untranslated: Python source
_HELPERS = {
    "word(": """\
def word(alphabet, length):
    return "".join(random.choice(alphabet) for _ in range(length))
""",
    "decimal(": """\
def decimal(low, high, places):
    scale = 10**places
    return f"{random.randint(round(low * scale), round(high * scale)) / scale:.{places}f}"
""",
    "other(": """\
def other(taken, low, high):
    value = random.randint(low, high - 1)
    return value + 1 if value >= taken else value
""",
}

# untranslated: Python source
_SKELETON = """\
N_MIN, N_MAX = 1, 10
A_MIN, A_MAX = 1, 10

n = random.randint(N_MIN, N_MAX)
print(n)
a = [random.randint(A_MIN, A_MAX) for _ in range(n)]
print(*a)
"""


def skeleton(notes: list[Message], say: Say) -> str:
    return _heading(notes, say) + _SKELETON


def generator(
    input_format: InputFormat, variables: Variables, draws: Draws, notes: list[Message], say: Say
) -> str:
    settings = [
        f"{setting}  # {say(_line_of(variable))}\n"
        for variable in variables.values()
        for setting in draws.of[variable].settings
    ]
    codes = [draw.code for draw in draws.of.values()]
    helpers = [text for call, text in _HELPERS.items() if any(c.startswith(call) for c in codes)]
    body = "".join(f"{line}\n" for line in _Writer(input_format, variables, draws).all())
    gap = "\n\n" if helpers else "\n"
    return _heading(notes, say) + gap.join(["".join(settings), *helpers, body])


def _line_of(variable: Variable) -> Message:
    """Where it first appears."""
    table = variable.table
    rows = table.columns[variable.at].rows if variable.at in table.columns else ()
    return _("line {line} of the sample", line=table.span.start + min(rows, default=0) + 1)


def _heading(notes: list[Message], say: Say) -> str:
    advice = say(_("Set the ranges below from the statement."))
    comments = [line for note in notes for line in textwrap.wrap(say(note), 86)]
    # untranslated: Python source, and the words by which a draft is known
    lines = [f"# gridwalk draft. {advice}", *(f"# {line}" for line in comments), "import random"]
    return "\n".join(lines) + "\n\n"


def _indented(lines: Iterator[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)


class _Writer:
    def __init__(self, input_format: InputFormat, variables: Variables, draws: Draws) -> None:
        self._format, self._variables, self._draws = input_format, variables, draws

    def all(self) -> Iterator[str]:
        # untranslated: Python source
        _blocks, case, case_count, final = self._format
        for number in range(len(self._format.blocks)):
            if case_count and number == case.start:
                yield from self._unstated(Field(0, CASES))
                yield f"for _ in range({self._size(case_count, 0, CASES)}):"
            yield from _indented(self._block(number)) if number in case else self._block(number)
        if final:
            yield f"print({literal(final)})"

    def _block(self, number: int) -> Iterator[str]:
        # untranslated: Python source
        block = self._format.blocks[number]
        own = [v for at, v in self._variables.items() if at.block == number and at.column >= 0]
        lines = self._commands(own) if block.kind is Kind.COMMAND else self._line(own)
        if not block.height:
            yield from lines
            return
        yield from self._unstated(Field(number, HEIGHT))
        height = self._size(block.height, number, HEIGHT)
        if own and own[0] in self._draws.markers:
            yield from self._marked_grid(own[0], height)
        else:
            is_numbered = any(self._draws.of[each].code.startswith("i + ") for each in own)
            yield f"for {'i' if is_numbered else '_'} in range({height}):"
            yield from _indented(lines)

    def _line(self, variables: list[Variable], *leading: str) -> Iterator[str]:
        # untranslated: Python source
        printed = list(leading)
        for variable in variables:
            draw, width, number = self._draws.of[variable], variable.block.width, variable.at.block
            code = draw.code
            if width and variable.is_list and not draw.is_whole_list:
                yield from self._unstated(Field(number, WIDTH))
                code = f"[{code} for _ in range({self._size(width, number, WIDTH)})]"
            yield f"{variable.name} = {code}"
            printed.append("*" * variable.is_list + variable.name)
        yield f"print({', '.join(printed)})"

    def _commands(self, variables: list[Variable]) -> Iterator[str]:
        # untranslated: Python source
        command, *arguments = variables
        yield f"command = {self._draws.of[command].code}"
        for index, name in enumerate(sorted(set(command.tokens))):
            yield f"{'elif' if index else 'if'} command == {literal(name)}:"
            own = [variable for variable in arguments if variable.at.command == name]
            yield from _indented(self._line(own, "command"))

    def _marked_grid(self, row: Variable, height: str) -> Iterator[str]:
        # untranslated: Python source
        assert row.length
        markers, width = self._draws.markers[row], count_code(row.length, self._variables)
        yield f"grid = [list({self._draws.of[row].code}) for _ in range({height})]"
        yield f"cells = random.sample(range({height} * {width}), {len(markers)})"
        yield f"for cell, marker in zip(cells, {literal(markers)}):"
        yield f"    grid[cell // {width}][cell % {width}] = marker"
        yield "for row in grid:"
        yield '    print("".join(row))'

    def _unstated(self, size: Field) -> Iterator[str]:
        """Draws a size, if the input does not state it."""
        if variable := self._variables.get(size):
            yield f"{variable.name} = {self._draws.of[variable].code}"

    def _size(self, size: Size, block: int, column: int) -> str:
        stated = size if isinstance(size, Count) else Count(size_field(size, block, column))
        return count_code(stated, self._variables)
