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
LAYERS = ["messages", "programs", "files", "inputs", "problem", "judge", "grids", "classroom"]
LAYERS += ["export", "executors", "api", "__init__"]
# The single file holds Python's files in elements, and the sandbox is one.
ALLOWED = {("python/assets.js", "ui/dom.js"), ("sandbox/sandbox.js", "ui/dom.js")}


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


def is_view(name):
    """The scripts that start the page count too. Every other file is a model, or serves one."""
    return name.startswith("ui/") or "/views/" in name or name in ("app.js", "main.js", "guard.js")


def javascript_breaches(name, source):
    """A model's state is read-only, and its `set…` stays in its file, so only it can write."""
    setters = re.findall(r"const \[\w+, (\w+)\] = model\(", source)
    exported = re.findall(r"\w+", " ".join(re.findall(r"^export \{([^}]*)\};", source, re.M)))
    writable = re.findall(r"^export const (.*) = (?:signal|model)\(", source, re.M)
    breaches = writable + [each for each in setters if is_view(name) or each in exported]
    if not is_view(name):
        paths = re.findall(r"""^(?:import|export|\} from)[^"\n]*"(\.[^"]*)";""", source, re.M)
        paths += re.findall(r"""await import\("(\.[^"]*)"\)""", source)
        targets = [posixpath.normpath(posixpath.join(posixpath.dirname(name), p)) for p in paths]
        breaches += [each for each in targets if is_view(each) and (name, each) not in ALLOWED]
    return [(name, each) for each in breaches]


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
        ("python/client.js", 'import { notify } from "../ui/notices.js";'),
        ("storage/link.js", 'import {\n  byId,\n} from "../ui/dom.js";'),
        ("solve/map.js", 'import { fit } from "./views/map/camera.js";'),
        ("solve/map.js", "const [map, set] = model(initial);\nexport { map, set };"),
        ("solve/map.js", "export const [map, set] = model(initial);"),
        ("solve/map.js", "export const cursor = signal(null);"),
        ("solve/views/input.js", "const [input, set] = model(initial);"),
    ],
)
def test_a_breach_is_found(name, source):
    breaches = python_breaches if name.endswith(".py") else javascript_breaches
    assert len(breaches(name, source)) == 1
