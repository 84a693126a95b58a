"""Writes a draft as Python: its table, then `main`, then what that needs of runtime.py."""

import ast
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files

from gridwalk.inputs.draft.observed import function_of, name_of
from gridwalk.inputs.draft.proposal import marked
from gridwalk.inputs.draft.roles import Roles
from gridwalk.inputs.draft.runtime import Rule
from gridwalk.inputs.draft.table import aligned
from gridwalk.inputs.draft.variables import CASES, HEIGHT, WIDTH, Variable, Variables, size_field
from gridwalk.inputs.format.blocks import Count, Field, InputFormat, Kind, Size
from gridwalk.messages import Message, _

Say = Callable[[Message], str]


def source(rules: Sequence[Rule], body: Sequence[str], notes: Sequence[Message], say: Say) -> str:
    # untranslated: Python source
    advice = _("Once the rules below are the statement's, delete this line to confirm them.")
    legend = _("A ? marks what only the samples suggest. Write any other rule as an assert.")
    rest = _("The rest draws values by the rules, and needs no editing.")
    comments = [line for note in [*notes, legend] for line in textwrap.wrap(say(note), 96)]
    titles = map(say, (_("name"), _("what it is"), _("least"), _("greatest"), _("shape")))
    first, *others = titles
    main = "".join(f"{line}\n" for line in _indented(body))
    parts = [
        marked(say(advice))
        + "".join(f"# {line}\n" for line in comments)
        + f"RULES = r'''\n{aligned([Rule(f'# {first}', *others), *rules])}'''\n",
        f"def main():\n{main}",
        f"# {say(rest)}\n{_imports()}",
        *_needed_by(main),
        "main()\n",
    ]
    return "\n\n".join(parts)


@cache
def _runtime() -> list[tuple[ast.stmt, str]]:
    """Each statement, with its text."""
    text = files(__package__).joinpath("runtime.py").read_text("utf-8")
    lines, found = text.splitlines(keepends=True), []
    for node in ast.parse(text).body:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
        found.append((node, "".join(lines[first - 1 : node.end_lineno])))
    return found


def _imports() -> str:
    return "".join(
        text for node, text in _runtime() if isinstance(node, ast.Import | ast.ImportFrom)
    )


def _needed_by(main: str) -> list[str]:
    """A definition uses only earlier ones, so one pass from the end finds them all."""
    names, needed = set(re.findall(r"(\w+)\(", main)), list[str]()
    for node, text in reversed(_runtime()):
        name = getattr(node, "name", None) or re.split("[ :]", text)[0]
        if name in names and name != "RULES":
            needed.insert(0, text)
            names |= {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
    return needed


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)


class Body:
    """Each count is drawn before what it counts, and each variable on a line of its own, so that
    the recorded choices shrink well."""

    def __init__(self, input_format: InputFormat, variables: Variables, roles: Roles) -> None:
        self._format, self._variables, self._roles = input_format, variables, roles

    def lines(self) -> Iterator[str]:
        # untranslated: Python source
        _blocks, case, case_count, final = self._format
        for number in range(len(self._format.blocks)):
            if case_count and number == case.start:
                yield from self._unstated(Field(0, CASES))
                yield f"for _ in range({self._size(case_count, 0, CASES)}):"
            yield from _indented(self._block(number)) if number in case else self._block(number)
        if final:
            yield f"print({final!r})"

    def _block(self, number: int) -> Iterator[str]:
        # untranslated: Python source
        block = self._format.blocks[number]
        own = [v for at, v in self._variables.items() if at.block == number and at.column >= 0]
        if not block.height:
            yield from self._commands(own) if block.kind is Kind.COMMAND else self._line(own)
            return
        yield from self._unstated(Field(number, HEIGHT))
        height = self._size(block.height, number, HEIGHT)
        for variable in own:
            function, name = function_of(variable, self._roles), name_of(variable, self._roles)
            if function in ("edges", "grid", "numbers") and not variable.is_list:
                width = f", {self._count(variable.length)}" if variable.length else ""
                yield f'for {name.replace(" ", ", ")} in {function}("{name}", {height}{width}):'
                yield from _indented(self._line(own, drawn=name.split()))
                return
        yield f"for _ in range({height}):"
        yield from _indented(self._commands(own) if block.kind is Kind.COMMAND else self._line(own))

    def _line(self, variables: list[Variable], drawn: Sequence[str] = ()) -> Iterator[str]:
        # untranslated: Python source
        for variable in variables:
            if variable.is_list:
                yield from self._unstated(Field(variable.at.block, WIDTH))
            if variable.name not in drawn:
                yield f"{variable.name} = {self._draw(variable)}"
        yield f"print({', '.join('*' * each.is_list + each.name for each in variables)})"

    def _draw(self, variable: Variable) -> str:
        # untranslated: Python source
        function, arguments = function_of(variable, self._roles), [f'"{variable.name}"']
        if variable.length:
            arguments.append(self._count(variable.length))
        for end in self._roles.edges:
            is_after_vertices = self._roles.within[end].size.at < variable.at
            if end.block.height == Count(variable.at) and is_after_vertices:
                arguments[1:] = [f'*edge_counts("{name_of(end, self._roles)}")']
        if not variable.is_list or not variable.block.width:
            return f"{function}({', '.join(arguments)})"
        width = self._size(variable.block.width, variable.at.block, WIDTH)
        if function == "numbers":
            return f"list(numbers({arguments[0]}, {width}))"
        return f"[{function}({arguments[0]}) for _ in range({width})]"

    def _commands(self, variables: list[Variable]) -> Iterator[str]:
        # untranslated: Python source
        command, *arguments = variables
        yield f'{command.name} = keyword("{command.name}")'
        for index, name in enumerate(sorted(set(command.tokens))):
            yield f"{'elif' if index else 'if'} {command.name} == {name!r}:"
            own = [variable for variable in arguments if variable.at.command == name]
            yield from _indented(self._line([command, *own], drawn=[command.name]))

    def _unstated(self, size: Field) -> Iterator[str]:
        """Draws a size, if the input does not state it."""
        if variable := self._variables.get(size):
            yield f"{variable.name} = {self._draw(variable)}"

    def _size(self, size: Size, block: int, column: int) -> str:
        return self._count(
            size if isinstance(size, Count) else Count(size_field(size, block, column))
        )

    def _count(self, size: Count) -> str:
        return count_code(size, self._variables)


def count_code(size: Count, variables: Variables) -> str:
    name = variables[size.field].name
    product = name if size.times == 1 else f"{size.times} * {name}"
    return f"{product} {'+' if size.plus > 0 else '-'} {abs(size.plus)}" if size.plus else product
