"""The source code of our own modules, to copy into a problem package.

The browser's wheel holds only bytecode, so its build saves the sources that a package needs in one
JSON file, which is looked at first.
"""

import ast
import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from typing import NamedTuple

SAVED = "sources.json"  # in this folder: a ModuleFile for each module's name


class ModuleFile(NamedTuple):
    path: str
    text: str


def source(module: str) -> ModuleFile:
    """Raises ModuleNotFoundError if that is not the name of a module."""
    if module in _saved():
        return ModuleFile(*_saved()[module])
    spec = find_spec(module)
    if spec is None:
        raise ModuleNotFoundError(module)
    is_package = spec.submodule_search_locations is not None
    path = module.replace(".", "/") + ("/__init__.py" if is_package else ".py")
    if not spec.has_location:  # a folder with no __init__.py
        return ModuleFile(path, "")
    folder, _slash, name = path.rpartition("/")
    return ModuleFile(path, files(folder.replace("/", ".")).joinpath(name).read_text("utf-8"))


def with_imports(modules: Iterable[str]) -> dict[str, ModuleFile]:
    """The modules, their packages, and whatever these import from the same top-level packages."""
    waiting, found = list(modules), dict[str, ModuleFile]()
    tops = {module.partition(".")[0] for module in waiting}
    while waiting:
        module = waiting.pop()
        if module in found or module.partition(".")[0] not in tops:
            continue
        try:
            found[module] = source(module)
        except ModuleNotFoundError:  # in `from a import b`, b need not be a module
            continue
        waiting += [module.rpartition(".")[0], *_imports(ast.parse(found[module].text))]
    return found


def _imports(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")) | ast.expr():
            return
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=str(module), names=names):
            yield from (module, *(f"{module}.{alias.name}" for alias in names))
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports(child)


@cache
def _saved() -> dict[str, list[str]]:
    file = files("gridwalk.export").joinpath(SAVED)
    return json.loads(file.read_bytes()) if file.is_file() else {}
