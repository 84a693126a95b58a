"""YAML and JSON files. A value of the wrong kind is refused, with its file and its key."""

import json
from collections.abc import Mapping
from math import inf
from typing import TYPE_CHECKING, NoReturn

from gridwalk.files.folders import Entry
from gridwalk.messages import Message, _, quote
from gridwalk.messages.refusal import Refusal
from gridwalk.problem.formats import files

if TYPE_CHECKING:
    from ruamel.yaml import Node

# In characters. The parser is pure Python, and takes about a second for a dense file of this size.
LARGEST_YAML = 32_000
MOST_YAML = 128_000  # in all the files of a package's tests and groups

_DEEPEST_BRACKETS = 10  # the parser's time grows with the square of their depth
_MOST_WORDS = 200  # of one setting; each test gets its own copy of them
_NULLS = ("~", "null")


class Config:
    """One map of such a file."""

    def __init__(self, path: str, values: Mapping[object, object], prefix: str = "") -> None:
        self.path, self._prefix = path, prefix
        self.values = {str(key): value for key, value in values.items() if value not in _NULLS}

    def section(self, key: str) -> "Config":
        value = self.values.get(key) or {}
        if not isinstance(value, dict):
            self.refuse(key, _("expected keys with values"))
        return Config(self.path, value, f"{self._prefix}{key}.")

    def text(self, key: str) -> str:
        return self._scalar(key, self.values.get(key, ""))

    def words(self, key: str) -> tuple[str, ...]:
        """From a list, or from a text with spaces."""
        value = self.values.get(key)
        if isinstance(value, list):
            words = tuple(self._scalar(key, item) for item in value)
        else:
            words = tuple(self.text(key).split())
        if len(words) > _MOST_WORDS:
            self.refuse(key, _("expected at most {most:,} words", most=_MOST_WORDS))
        return words

    def number(self, key: str) -> float | None:
        if not self.values.get(key):
            return None
        text = self.text(key)
        number = to_number(text)
        if not number:
            self.refuse(key, _("found {found}, expected a number above 0", found=quote(text)))
        return number

    def amount(self, key: str) -> float:
        """A number that must be there, and may be 0."""
        if (number := to_number(self.text(key))) is None:
            self.refuse(key, _("{word} is not a known value", word=quote(self.text(key))))
        return number

    def refuse(self, key: str, error: Message) -> NoReturn:
        place = f"{self.path}, {self._prefix}{key}"
        raise Refusal(_("{place}: {error}", place=place, error=error))

    def _scalar(self, key: str, value: object) -> str:
        if isinstance(value, dict | list):
            self.refuse(key, _("expected a single value"))
        return str(value)


def to_number(text: str) -> float | None:
    """None unless it is finite and not negative."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if 0 <= number < inf else None


def parse_yaml(path: str, text: str) -> Config:
    from ruamel.yaml import YAML  # slow to import, and plain folders do without it
    from ruamel.yaml.scanner import Scanner

    class ShallowScanner(Scanner):
        def fetch_more_tokens(self) -> None:
            if self.flow_level > _DEEPEST_BRACKETS:
                words = _(
                    "{path} has brackets more than {most} deep, at line {line}.",
                    path=path,
                    most=_DEEPEST_BRACKETS,
                    line=self.reader.line + 1,
                )
                raise Refusal(words)
            super().fetch_more_tokens()

    too_large = _(
        "{path} is past the limit of {most:,} characters, with any aliases written out.",
        path=path,
        most=LARGEST_YAML,
    )
    if len(text) > LARGEST_YAML:
        raise Refusal(too_large)
    # This loader builds only texts, lists and maps, so an argument such as 010 stays as it is.
    yaml = YAML(typ="base", pure=True)
    yaml.Scanner = ShallowScanner
    try:
        root = yaml.compose(text)
        if root and _is_too_large(root):
            raise Refusal(too_large)
        values = (root and yaml.constructor.construct_document(root)) or {}
    except Refusal:
        raise
    except Exception as error:  # ruamel.yaml raises errors of many kinds
        if mark := getattr(error, "problem_mark", None):
            message = _("{path} is not valid YAML, at line {line}.", path=path, line=mark.line + 1)
        else:
            message = _("{path} is not valid YAML.", path=path)
        raise Refusal(message) from None
    if not isinstance(values, dict):
        raise Refusal(_("{place}: {error}", place=path, error=_("expected keys with values")))
    return Config(path, values)


def _is_too_large(root: "Node") -> bool:
    """A node counts once for each alias of it, so a few lines can stand for billions of values."""
    from ruamel.yaml import MappingNode, SequenceNode

    size, waiting = 0, [root]
    while waiting and size <= LARGEST_YAML:
        node = waiting.pop()
        size += len(node.value)  # its characters, its items or its pairs
        if isinstance(node, SequenceNode):
            waiting += node.value
        elif isinstance(node, MappingNode):
            waiting += (part for pair in node.value for part in pair)
    return size > LARGEST_YAML


def read_json(entry: Entry, version: int) -> Config:
    """One of Gridwalk's own files, which must be of this version."""
    try:
        values = json.loads(files.read_text(entry), parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise Refusal(files.at(entry.path, _("expected keys with values")))
    config = Config(entry.path, values)
    if (found := config.text("version")) != str(version):
        config.refuse("version", _("{word} is not a known value", word=quote(found)))
    return config
