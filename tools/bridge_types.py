"""Writes static/bridge.js: JSDoc types made from the annotations in gridwalk.page, for tsc.

Each type describes a value as JavaScript receives it, after bridge.plain and Pyodide have converted
it.
"""

import inspect
import json
from collections.abc import Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from gridwalk.messages import Message
from gridwalk.page import checking
from gridwalk.page.bridge import SERVICES, service_class
from gridwalk.page.catalog import Catalog
from gridwalk.page.own_files import Blob
from gridwalk.page.solving import Solving
from tools.environment import ROOT

FILE = ROOT / "static/bridge.js"
_HEAD = """\
// The data that crosses to and from py/gridwalk/page. Written by `python build.py types`.

/** @import { Message } from "./messages.js" */
"""
_SIMPLE: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "undefined",
    bytes: "Uint8Array<ArrayBuffer>",
    bytearray: "Uint8Array<ArrayBuffer>",
    memoryview: "Uint8Array",
    Sequence[int]: "(ArrayLike<number> & Iterable<number>)",  # an array, or a typed one
    Message: "Message",
    Blob: "Blob",
}


class Typedefs:
    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self.blocks: list[str] = []

    def to_jsdoc(self, hint: Any) -> str:
        """The type in JSDoc. A class gets a typedef of its own."""
        origin, arguments = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.to_jsdoc, arguments)))
        if origin is Literal:
            return " | ".join(json.dumps(getattr(each, "value", each)) for each in arguments)
        if origin in (list, Sequence) or (origin is tuple and arguments[-1] is ...):
            return f"Array<{self.to_jsdoc(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.to_jsdoc, arguments))}]"
        if origin is dict:
            return f"Record<string, {self.to_jsdoc(arguments[1])}>"
        return self._define(hint)

    def define_calls(self, *services: type) -> None:
        calls = []
        for service in services:
            for name, method in inspect.getmembers(service, inspect.isfunction):
                if name.startswith("_"):
                    continue
                # Solving imports the checker's types only for the type checker.
                hints = get_type_hints(method, {**vars(checking), **method.__globals__})
                result = self.to_jsdoc(hints.pop("return"))
                given = ", ".join(f"{key}_: {self.to_jsdoc(hint)}" for key, hint in hints.items())
                calls.append((f"({given}) => {result}", name))
        self._add("Bridge", calls)

    def _define(self, kind: Any) -> str:
        is_enum = isinstance(kind, type) and issubclass(kind, Enum)
        if not (is_enum or is_typeddict(kind) or hasattr(kind, "_fields")):
            raise TypeError(f"{kind} cannot cross to JavaScript")
        name: str = kind.__name__
        if name in self._classes:
            if self._classes[name] is not kind:
                raise TypeError(f"{kind} and {self._classes[name]} would share a name")
            return name
        self._classes[name] = kind
        if is_enum:
            values = " | ".join(json.dumps(member.value) for member in kind)
            self.blocks.append(f"/** @typedef {{{values}}} {name} */\n")
            return name
        optional = getattr(kind, "__optional_keys__", ())
        fields = get_type_hints(kind).items()
        self._add(name, [(self.to_jsdoc(t), f"[{k}]" if k in optional else k) for k, t in fields])
        return name

    def _add(self, name: str, properties: list[tuple[str, str]]) -> None:
        lines = "".join(f" * @property {{{jsdoc}}} {key}\n" for jsdoc, key in properties)
        self.blocks.append(f"/**\n * @typedef {{object}} {name}\n{lines} */\n")


def text() -> str:
    typedefs = Typedefs()
    typedefs.to_jsdoc(Catalog)
    typedefs.define_calls(Solving, *map(service_class, SERVICES))
    return "\n".join([_HEAD, *typedefs.blocks, "export {};\n"])


if __name__ == "__main__":
    FILE.write_text(text(), "utf-8", newline="\n")
