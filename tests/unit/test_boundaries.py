"""Imports go one way: shells to the core, and views to models. Problems keep to themselves."""

import ast
import posixpath
import re
from importlib.util import resolve_name

import pytest

from gridwalk.grids import PROBLEMS
from tools.environment import ROOT

SHELLS = {"cli", "page", "__main__"}
# A folder of the core may import only those before it. The judge and a Problem know no grid.
LAYERS = ["messages", "files", "programs", "inputs", "problem", "judge", "grids", "classroom"]
LAYERS += ["export", "executors", "api", "__init__"]
MODELS = (
    "document/",
    "python/",
    "offline/",
    "judge/",
    "state.js",
    "messages.js",
    "manifest.js",
    "base64.js",
)
# The single file holds Python's files in elements, and the sandbox is one.
ALLOWED = {("python/assets.js", "dom.js"), ("judge/sandbox.js", "dom.js")}


def python_breaches(name, source):
    """`name` is the file's path within the package."""
    own = name.removesuffix(".py").split("/")
    package, imported = ".".join(["gridwalk", *own[:-1]]), []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            imported += [f"{module}.{alias.name}" for alias in node.names]
    ours = [module.split(".")[1:] for module in imported if module.startswith("gridwalk.")]
    return [(name, ".".join(other)) for other in ours if not may_import(own, other)]


def may_import(own, other):
    if other[0] == "grids" and other[1:2] and other[1] in PROBLEMS:
        return own[:2] == other[:2]  # all others go through the registry
    if other[0] == own[0]:
        return True
    if other[0] in SHELLS:
        return own[0] == "__main__"
    if own[0] == "grids" and own[1] != "judging":  # solving must not wait for the judge
        return other[0] in ("messages", "files")
    return own[0] in SHELLS or other[0] in LAYERS[: LAYERS.index(own[0])]


def javascript_breaches(name, source):
    if not name.startswith(MODELS):
        return []
    paths = re.findall(r"""^(?:import|export|\} from)[^"\n]*"(\.[^"]*)";""", source, re.MULTILINE)
    paths += re.findall(r"""await import\("(\.[^"]*)"\)""", source)
    targets = [posixpath.normpath(posixpath.join(posixpath.dirname(name), p)) for p in paths]
    return [(name, t) for t in targets if not t.startswith(MODELS) and (name, t) not in ALLOWED]


@pytest.mark.parametrize(
    ("folder", "pattern", "breaches"),
    [("py/gridwalk", "*.py", python_breaches), ("static", "*.js", javascript_breaches)],
)
def test_imports_keep_to_the_boundaries(folder, pattern, breaches):
    files = {p.relative_to(ROOT / folder).as_posix(): p for p in (ROOT / folder).rglob(pattern)}
    assert len(files) > 30
    assert [b for name, p in files.items() for b in breaches(name, p.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("executors/native/sandbox.py", "from gridwalk.cli import files"),
        ("judge/judge.py", "from gridwalk.grids.grid import Grid"),
        ("problem/summary.py", "from gridwalk.judge import jury"),
        ("api.py", "def f():\n    import gridwalk.page.solving"),
        ("page/solving.py", "from gridwalk import cli"),
        ("grids/cave/rules.py", "from ..maze import solver"),
        ("grids/cave/rules.py", "from gridwalk.judge import tester"),
        ("python/client.js", 'import { notify } from "../panels/notices.js";'),
        ("document/link.js", 'import {\n  byId,\n} from "../dom.js";'),
    ],
)
def test_a_breach_is_found(name, source):
    breaches = python_breaches if name.endswith(".py") else javascript_breaches
    assert len(breaches(name, source)) == 1
