"""Writes a draft as Python.

Each count is drawn before what it counts, and each variable on a line of its own, so that the
recorded choices shrink well.
"""

import textwrap
from collections.abc import Callable, Iterator

from gridwalk.inputs.draft.formats import Commands, Count, Format, Line, Loop, Unstated
from gridwalk.inputs.draft.values import Draws, literal
from gridwalk.inputs.draft.variables import Variables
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


def source(
    parts: Format, variables: Variables, draws: Draws, notes: list[Message], say: Say
) -> str:
    settings = [
        setting + "  # " + say(_("line {line} of the sample", line=variable.line_number)) + "\n"
        for variable in variables.ordered
        if variable in draws.of
        for setting in draws.of[variable].settings
    ]
    codes = [draw.code for draw in draws.of.values()]
    helpers = [text for call, text in _HELPERS.items() if any(c.startswith(call) for c in codes)]
    body = "".join(f"{line}\n" for line in _Writer(variables, draws).parts(parts))
    gap = "\n\n" if helpers else "\n"
    return _heading(notes, say) + gap.join(["".join(settings), *helpers, body])


def _heading(notes: list[Message], say: Say) -> str:
    advice = say(_("Set the ranges below from the statement."))
    comments = [line for note in notes for line in textwrap.wrap(say(note), 86)]
    # untranslated: Python source, and the words by which a draft is known
    lines = [f"# gridwalk draft. {advice}", *(f"# {line}" for line in comments), "import random"]
    return "\n".join(lines) + "\n\n"


def _indented(lines: Iterator[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)


class _Writer:
    def __init__(self, variables: Variables, draws: Draws) -> None:
        self._variables, self._draws = variables, draws

    def parts(self, parts: Format) -> Iterator[str]:
        for part in parts:
            if isinstance(part, Loop):
                yield from self._loop(part)
            elif isinstance(part, Commands):
                yield from self._commands(part)
            else:
                yield from self._line(part)

    def _line(self, line: Line, *leading: str) -> Iterator[str]:
        # untranslated: Python source
        printed = list(leading)
        for variable in self._variables.singles[line]:
            yield f"{variable.name} = {self._draws.of[variable].code}"
            printed.append(variable.name)
        if line.length is not None:
            yield from self._unstated(line, line.length)
            values, length = self._variables.lists[line], self._size(line, line.length)
            draw = self._draws.of[values]
            code = draw.code if draw.is_whole_list else f"[{draw.code} for _ in range({length})]"
            yield f"{values.name} = {code}"
            printed.append(f"*{values.name}")
        yield f"print({', '.join(printed)})"

    def _commands(self, commands: Commands) -> Iterator[str]:
        # untranslated: Python source
        yield f"command = random.choice([{', '.join(map(literal, commands.lines))}])"
        for index, (name, line) in enumerate(commands.lines.items()):
            yield f"{'elif' if index else 'if'} command == {literal(name)}:"
            yield from _indented(self._line(line, "command"))

    def _loop(self, loop: Loop) -> Iterator[str]:
        # untranslated: Python source
        yield from self._unstated(loop, loop.passes)
        passes = self._size(loop, loop.passes)
        if loop in self._draws.markers:
            yield from self._marked_grid(loop, passes)
            return
        draws = self._draws.of.items()
        is_numbered = any(v.loop is loop and draw.code.startswith("i + ") for v, draw in draws)
        yield f"for {'i' if is_numbered else '_'} in range({passes}):"
        yield from _indented(self.parts(loop.body))
        if loop.final:
            yield f"print({literal(' '.join(loop.final))})"

    def _marked_grid(self, loop: Loop, height: str) -> Iterator[str]:
        # untranslated: Python source
        row = next(variable for variable in self._variables.ordered if variable.loop is loop)
        assert row.length
        markers, width = self._draws.markers[loop], row.length.name
        yield f"grid = [list({self._draws.of[row].code}) for _ in range({height})]"
        yield f"cells = random.sample(range({height} * {width}), {len(markers)})"
        yield f"for cell, marker in zip(cells, {literal(markers)}):"
        yield f"    grid[cell // {width}][cell % {width}] = marker"
        yield "for row in grid:"
        yield '    print("".join(row))'

    def _unstated(self, part: Line | Loop, size: Count | Unstated) -> Iterator[str]:
        """Draws a size that the input does not state."""
        if size is Unstated.ANY:
            variable = self._variables.sizes[part]
            yield f"{variable.name} = {self._draws.of[variable].code}"

    def _size(self, part: Line | Loop, size: Count | Unstated) -> str:
        name = self._variables.sizes[part].name
        if not isinstance(size, Count):
            return name
        product = name if size.times == 1 else f"{size.times} * {name}"
        return (
            f"{product} {'+' if size.plus > 0 else '-'} {abs(size.plus)}" if size.plus else product
        )
