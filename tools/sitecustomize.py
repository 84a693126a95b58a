"""Shortens Python's start in the browser. Ships in the library, and runs before Pyodide's code.

Importing from a zip lists every entry first, and then reads and unpacks each module twice. So the
zip holds only what is needed to get here, and all other modules in one table.
"""

import gc
import marshal
import sys
import zipimport
from _collections_abc import Callable
from _frozen_importlib import ModuleSpec

from _types import ModuleType  # type: ignore[import-not-found]

ARCHIVE = __file__.rpartition("/")[0]
# Modules that start-up imports but does not use.
DEFERRED = ("_colorize", "bz2", "ipaddress", "lzma", "tarfile")


class _Table:
    """Finds and loads the modules of the table, which maps a name to (path, bytecode)."""

    def __init__(self) -> None:
        self._loaded: dict[str, tuple[str, bytes]] = {}
        self._paths = {name: path for name, (path, _) in self._modules.items()}

    @property
    def _modules(self) -> dict[str, tuple[str, bytes]]:
        if not self._loaded:
            self._loaded = marshal.loads(zipimport.zipimporter(ARCHIVE).get_data("modules"))
        return self._loaded

    def release(self) -> None:
        """Give the table's megabytes back, until another module is asked for."""
        self._loaded = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._paths:
            return None
        file = f"{ARCHIVE}/{self._paths[name]}"
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [file.rpartition("/")[0]]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind of module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._modules[module.__name__][1]), vars(module))
        if module.__name__ == "re":
            _put_off_patterns(module)
        elif module.__name__ == "_pyodide.docstring":  # signatures for help(), slow to work out
            module.get_cmeth_docstring = lambda _: ""


class _Pattern:
    """Stands in for a regular expression, and compiles it if it is used."""

    def __init__(self, make: Callable[[], object]) -> None:
        self._make = make

    def __getattr__(self, name: str) -> object:
        return getattr(self._make(), name)


def _put_off_patterns(re: ModuleType) -> None:
    """Micropip compiles dozens of patterns for requirements and indexes, and we give it neither."""
    eager = re.compile

    def lazy(*args: object, **options: object) -> object:
        caller = sys._getframe(1).f_globals.get("__name__", "")
        if not caller.startswith(("micropip.", "html", "_markupbase")):
            return eager(*args, **options)
        if isinstance(args[0], _Pattern):
            return args[0]
        return _Pattern(lambda: eager(*args, **options))

    vars(lazy)["eager"] = eager
    re.compile = lazy


class _Deferred(ModuleType):  # type: ignore[misc]
    """Stands in for a module, and loads it if it is used after all."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        module = str(self.__name__)
        if sys.modules.get(module) is self:
            del sys.modules[module]
        return getattr(__import__(module), name)


def started() -> None:
    """Start-up is over: from here on, nothing is put off, and garbage is collected."""
    for name in DEFERRED:
        if isinstance(sys.modules.get(name), _Deferred):
            del sys.modules[name]
    re = sys.modules["re"]
    vars(re)["compile"] = re.compile.eager
    del sys.modules["ssl"]
    _TABLE.release()
    gc.freeze()
    gc.enable()


gc.disable()  # start-up makes little garbage, and many objects to search for it
_TABLE = _Table()
sys.meta_path.insert(2, _TABLE)  # after the built-in and the frozen modules
sys.modules.update({name: _Deferred(name) for name in DEFERRED})
sys.modules["ssl"] = None  # type: ignore[assignment]  # asyncio does without it
