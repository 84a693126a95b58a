"""The variables of a draft: what the samples show for each, and its name."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import chain, count

from gridwalk.inputs.draft.formats import (
    Commands,
    Count,
    Cursor,
    Format,
    Line,
    Loop,
    Row,
    Scope,
    Unstated,
    integer,
    read,
)


@dataclass(eq=False)
class Variable:
    """A single value of a line, the values of a list, or a length that the input does not state."""

    earlier: list["Variable"]  # those in its scope, by place
    loop: Loop | None  # the innermost one round it
    line_number: int  # where it first appears
    groups: list[list[str]]  # its tokens, from each line that has it
    scopes: list[Scope]  # one for each group
    is_list: bool = False
    is_count: bool = False
    counts_cases: bool = False
    length: "Variable | None" = None  # which gives the length of this word
    least: int | None = None  # what other variables need of it, such as two vertices for an edge
    name: str = ""

    @property
    def tokens(self) -> list[str]:
        return [token for group in self.groups for token in group]

    @property
    def integers(self) -> list[int] | None:
        """Its values, if it is an integer."""
        numbers = [number for number in map(integer, self.tokens) if number is not None]
        return numbers if len(numbers) == len(self.tokens) and not self.length else None

    def at_least(self, least: int) -> None:
        self.least = least if self.least is None else max(least, self.least)


@dataclass
class Variables:
    ordered: list[Variable] = field(default_factory=list)  # as the generator draws them
    singles: dict[Line, list[Variable]] = field(default_factory=dict)
    lists: dict[Line, Variable] = field(default_factory=dict)
    sizes: dict[Line | Loop, Variable] = field(default_factory=dict)  # of each list and loop


def find_variables(parts: Format, samples: list[list[Row]]) -> Variables:
    """The samples must fit the format."""
    collector = _Collector()
    for rows in samples:
        read(parts, Cursor(rows), lambda part, cursor: collector.seen[part].append(cursor))
    collector.collect(parts, [], None)
    for variable in collector.found.ordered:
        if length := _stated_length(variable):
            variable.length, length.is_count = length, True
    _name(collector.found.ordered)
    return collector.found


class _Collector:
    def __init__(self) -> None:
        self.seen: defaultdict[Line | Loop, list[Cursor]] = defaultdict(list)
        self.found = Variables()

    def collect(self, parts: Format, earlier: list[Variable], loop: Loop | None) -> None:
        for part in parts:
            if isinstance(part, Loop):
                passes = Counter(id(cursor.rows) for cursor in self.seen[part])  # in each sample
                self._size(part, part.passes, earlier, [*passes.values()])
                self.found.sizes[part].counts_cases |= len(part.body) > 1 or bool(part.final)
                self.collect(part.body, earlier, part)
            elif isinstance(part, Commands):
                for line in part.lines.values():
                    self._line(line, earlier, loop)
                    # The command's name has a place in the scope, but is no variable or number.
                    command = self.found.singles[line].pop(0)
                    command.groups = [[""] for _ in command.groups]
                    self.found.ordered.remove(command)
            else:
                earlier = self._line(part, earlier, loop)

    def _line(self, line: Line, earlier: list[Variable], loop: Loop | None) -> list[Variable]:
        """Adds the line's variables, and returns the scope after it."""
        seen = [(cursor.rows[cursor.at], cursor.scope) for cursor in self.seen[line]]

        def add(start: int, stop: int | None) -> Variable:
            groups = [row.tokens[start:stop] for row, _scope in seen]
            scopes = [scope + row.integers[:start] for row, scope in seen]
            variable = Variable(earlier, loop, seen[0][0].number, groups, scopes, stop is None)
            self.found.ordered.append(variable)
            return variable

        self.found.singles[line] = []
        for place in range(line.singles):
            earlier = [*earlier, add(place, place + 1)]
            self.found.singles[line].append(earlier[-1])
        if line.length is not None:
            self._size(line, line.length, earlier, [len(row.tokens) for row, _scope in seen])
            self.found.lists[line] = add(line.singles, None)
        return earlier

    def _size(
        self, part: Line | Loop, size: Count | Unstated, earlier: list[Variable], seen: list[int]
    ) -> None:
        """Marks the variable that counts a list or a loop, or makes one from the sizes seen."""
        if isinstance(size, Count):
            variable = earlier[size.place]
            if size.plus < 0:
                variable.at_least(min([1 - size.plus, *(variable.integers or [])]))
        else:
            first = self.seen[part][0]
            groups = [[str(number)] for number in seen]
            variable = Variable([], None, first.rows[first.at].number, groups, [() for _ in seen])
            if isinstance(part, Line) or not (part.final or len(part.body) > 1):
                variable.at_least(min(seen))  # it may be fixed, as a sudoku's nine rows are
            self.found.ordered.append(variable)
        variable.is_count = True
        self.found.sizes[part] = variable


def _stated_length(word: Variable) -> Variable | None:
    """The variable that always equals this one's length. One that counts nothing else is best."""
    tokens = word.tokens
    longest = max(map(len, tokens), default=0)
    if word.is_count or longest < 2:
        return None
    if word.integers is not None and min(word.integers) < 0:
        return None
    pairs = list(zip(word.groups, word.scopes, strict=True))
    matches = [
        variable
        for place, variable in enumerate(word.earlier)
        if variable.integers is not None
        and not variable.counts_cases
        and all(len(token) == scope[place] for group, scope in pairs for token in group)
    ]
    if word.is_list or (word.integers is not None and longest < 4):
        # Three numbers of three digits are no grid, unless something else states the width.
        is_row = word.loop is not None and not word.is_list
        matches = [variable for variable in matches if is_row and not variable.is_count]
    return min(matches, key=lambda variable: variable.is_count, default=None)


def _name(variables: list[Variable]) -> None:
    """Names as a statement would: t for the cases, n and m for counts, s for a word."""
    taken: set[str] = set()
    for variable in variables:
        if variable.is_count:
            letters = "tnmkq" if variable.counts_cases else "nmkq"
        else:
            letters = "swz" if variable.integers is None else "abcdefghxy"
        numbered = (f"{letters[0]}{number}" for number in count(2))
        variable.name = next(name for name in chain(letters, numbered) if name not in taken)
        taken.add(variable.name)
