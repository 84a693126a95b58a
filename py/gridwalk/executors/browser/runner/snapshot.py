"""Records what a program could change in the interpreter, so that each run can start clean."""

import _tracemalloc
import atexit
import gc
import os
import random
import sys
import warnings
from importlib import import_module
from types import ModuleType

# Loaded once, since most solutions want some. Any other module is loaded anew by each run.
# untranslated: names
_COMMON = """_colorize bisect collections copy functools heapq itertools math operator queue random
    re string threading typing"""
# The last destructors still need these.
_STREAMS = ("stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__")
_IMMUTABLE = 1 << 8  # a flag of types


class Snapshot:
    def __init__(self) -> None:
        common = [import_module(name) for name in _COMMON.split()]
        sys.modules.pop("logging", None)  # its handlers would outlast a run
        self._modules = dict(sys.modules)
        modules = [module for module in sys.modules.values() if type(module) is ModuleType]
        self._namespaces = [(vars(module), dict(vars(module))) for module in modules]
        classes = {v for module in common for v in vars(module).values() if isinstance(v, type)}
        self._classes = [(c, dict(vars(c))) for c in classes if not c.__flags__ & _IMMUTABLE]
        lists: list[list[object]] = [
            vars(sys)["path"],
            vars(sys)["meta_path"],
            vars(warnings)["filters"],
            vars(gc)["callbacks"],
        ]
        self._lists = [(items, items[:]) for items in lists]
        self._environment = dict(os.environ)
        self._thresholds, self._digits = gc.get_threshold(), sys.get_int_max_str_digits()

    def restore_names(self) -> None:
        """Undo what was done to modules and their classes, and forget the modules imported."""
        for names, saved in self._namespaces:
            if names != saved:
                streams = {n: names.get(n) for n in _STREAMS if names is vars(sys)}
                names.update(saved | streams)
                for name in names.keys() - saved.keys():
                    del names[name]
        for kind, saved in self._classes:
            if vars(kind) != saved:
                for name in vars(kind).keys() - saved.keys():
                    delattr(kind, name)
                for name, value in saved.items():
                    if vars(kind).get(name) is not value:
                        setattr(kind, name, value)
        for items, first in self._lists:
            items[:] = first
        sys.modules.update(self._modules)
        for name in sys.modules.keys() - self._modules.keys():
            del sys.modules[name]

    def restore_settings(self) -> None:
        sys.settrace(None)
        sys.setprofile(None)
        sys.set_int_max_str_digits(self._digits)
        sys.path_importer_cache.clear()
        gc.set_threshold(*self._thresholds)
        gc.enable()
        _tracemalloc.stop()
        atexit._clear()
        random.seed()
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
