"""Imports go one way: shells to the core, and views to models. Problems keep to themselves."""

import ast
import posixpath
import re
from importlib.util import resolve_name

import pytest

from gridwalk.grids import PROBLEMS
from tools.environment import ROOT

SHELLS = {"cli", "page", "__main__"}
# What each folder of the core may import, beside itself.
BASE = {"grid", "messages"}
LAYERS = {
    "grid": BASE,
    "messages": set(),
    "reading": BASE,
    "problems": BASE | {"reading"},
    "judge": {"messages"},  # so it knows no grid, no problem and no task
}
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
    if other[0] == "problems" and other[1:2] and other[1] in PROBLEMS:
        return own[:2] == other[:2]  # all others go through the registry
    if other[0] == own[0]:
        return True
    if other[0] in SHELLS:
        return own[0] == "__main__"
    return other[0] in LAYERS.get(own[0], {other[0]})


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
        ("tasks/builtin/suite.py", "from gridwalk.cli import files"),
        ("judge/loop.py", "from gridwalk.grids.grid import Grid"),
        ("judge/loop.py", "from gridwalk.grids.judging import suite"),
        ("api.py", "def f():\n    import gridwalk.page.solving"),
        ("page/solving.py", "from gridwalk import cli"),
        ("reading/reader.py", "from gridwalk.grids import PROBLEMS"),
        ("problems/cave/rules.py", "from ..maze import solver"),
        ("problems/cave/rules.py", "from gridwalk.judge import suite"),
        ("python/client.js", 'import { notify } from "../panels/notices.js";'),
        ("document/link.js", 'import {\n  byId,\n} from "../dom.js";'),
    ],
)
def test_a_breach_is_found(name, source):
    breaches = python_breaches if name.endswith(".py") else javascript_breaches
    assert len(breaches(name, source)) == 1
