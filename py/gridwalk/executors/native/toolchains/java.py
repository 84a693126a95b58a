"""Builds Java, whatever its file, its classes and its package are called."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from gridwalk.executors.native.toolchains.tools import BuildFailed, Workspace, call, find
from gridwalk.messages import _

_ANY_VM = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en", "-Dfile.encoding=UTF-8")
# With reserved pages, an overflow makes the JVM search the whole stack, which can take it past the
# memory limit. Java 8 has no such pages, and does not know the option.
_STACK = ("-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0")

_NOT_CODE = re.compile(
    r'//[^\r\n]*|/\*.*?(?:\*/|\Z)|"""(?:\\.|[^\\])*?(?:"""|\Z)'
    r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""",
    re.DOTALL,
)
_TOKEN = re.compile(
    r"\bpackage\s+(?P<package>[\w$.\s]+);"
    r"|(?<![\w$.])(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\((?=[^)]{0,80}String|\s*\)))|\bpublic\b|[{}]"
)


class Names(NamedTuple):
    file: str  # as javac demands it
    main: str | None  # the class to run


def build(work: Workspace) -> list[str]:
    javac = find(work.language)
    java = shutil.which("java", path=Path(javac).resolve().parent) or find(work.language, "java")
    found, classes = names(work.text), str(work.folder / ".classes")
    Path(classes).mkdir()
    quick = [f"-J{option}" for option in (*_ANY_VM, "-XX:TieredStopAtLevel=1")]
    flags = "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", classes
    call(
        work.folder,
        javac,
        *quick,
        *flags,
        work.save(found.file),
        *work.others_in(work.language),
    )
    others = (Path(path).read_text("utf-8", "replace") for path in work.others_in(work.language))
    if not (main := found.main or next(filter(None, (names(text).main for text in others)), None)):
        raise BuildFailed(error=_("no class has a main method"))
    properties = [f"-D{name}=true" for name in ("ONLINE_JUDGE", *work.defines)]
    return [java, *options(work.memory), *properties, "-cp", classes, main]


def options(memory: int) -> tuple[str, ...]:
    """The heap starts small, so that garbage is collected before it counts as memory in use."""
    stack = f"-Xss{min(max(memory >> 23, 32), 1024)}m"  # an eighth, within what the JVM allows
    return (*_ANY_VM, stack, *_STACK, "-Xms32m", "-Xmn16m", f"-Xmx{max(memory >> 20, 32)}m")


def names(text: str) -> Names:
    package, public, declared, is_public = "", "", "", False
    scopes: list[str] = []  # for each open brace, the type that it opens, or ""
    mains: list[tuple[bool, str]] = []
    for token in _TOKEN.finditer(_NOT_CODE.sub(" ", text)):
        if token["package"]:
            package = "".join(token["package"].split()) + "."
        elif token["type"]:
            declared = token["type"]
            if is_public and not scopes:
                public = public or declared
        elif token["main"]:
            if all(scopes):
                mains.append((token.string.startswith(")", token.end()), "$".join(scopes)))
        elif token[0] == "public":
            is_public = True
        else:
            scopes = [*scopes, declared] if token[0] == "{" else scopes[:-1]
            declared, is_public = "", False
    # One that takes arguments comes first; then that of the public class, or of Main.
    mains.sort(key=lambda main: (main[0], main[1] != public, main[1] != "Main"))
    stem = public or "Main"
    return Names(f"{stem}.java", package + (mains[0][1] or stem) if mains else None)
