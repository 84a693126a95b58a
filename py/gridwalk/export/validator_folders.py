"""The folders of a package's two validators.

Each is a Python program: `__main__.py`, and our own modules in `modules.zip`. They are zipped
because DOMjudge flattens a validator's folders. A judge with a shell calls `build` once, which only
makes each run start sooner, and then `run`.
"""

from gridwalk.export.archive import Files, encoded, zipped
from gridwalk.export.module_sources import ModuleFile, source, with_imports
from gridwalk.grids import GridProblem

# untranslated: a program
_MAIN = '''"""The {kind} validator. Its code is in modules.zip, which `build` unpacks."""

import os
import sys

if sys.version_info < (3, 9):
    sys.exit("This validator needs Python 3.9 or newer.")
modules = os.path.join(os.path.dirname(os.path.abspath(__file__)), "modules")
sys.path.insert(0, modules if os.path.isdir(modules) else modules + ".zip")

from gridwalk.export.validator_main import main

sys.exit(main("{package}", "{kind}", *sys.argv[1:]))
'''
# untranslated: shell scripts
_FIND_PYTHON = """#!/bin/sh
python=$(command -v python3 || command -v pypy3) || { echo "Found no Python 3." >&2; exit 1; }
"""
_BUILD = '"$python" -I -m zipfile -e modules.zip modules && "$python" -I -m compileall -q modules\n'
_RUN = 'exec "$python" -I -S "$(dirname "$0")/__main__.py" "$@"\n'


def files(problem: GridProblem) -> Files:
    modules, found = zipped(encoded(dict(_modules(problem).values()))), {}
    for kind in ("input", "output"):
        scripts = {
            "__main__.py": _MAIN.format(package=problem.package, kind=kind),
            "build": _FIND_PYTHON + _BUILD,
            "run": _FIND_PYTHON + _RUN,
        }
        for name, data in (encoded(scripts) | {"modules.zip": modules}).items():
            found[f"{kind}_validators/gridwalk/{name}"] = data
    return found


def sources(problem: GridProblem) -> dict[str, ModuleFile]:
    """Every module whose text goes into the problem's package."""
    plain = f"{problem.package}.plain"
    return _modules(problem) | {plain: source(plain)}


def _modules(problem: GridProblem) -> dict[str, ModuleFile]:
    own = [f"{problem.package}.{name}" for name in ("rules", "solver", "checker")]
    return with_imports(["gridwalk.export.validator_main", *own])
