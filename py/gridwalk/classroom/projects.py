"""Joins a student's files into programs: each main file, with the files that it needs.

A file needs another if it includes it, imports it or names its class. The judge saves a main file
under a name of its own, in a folder of its own, so the others are laid out to be found from there.
"""

import re
from collections.abc import Iterator, Sequence
from posixpath import basename, commonprefix, dirname, join, normpath, relpath, splitext
from typing import NamedTuple

from gridwalk.files.decoding import UTF8
from gridwalk.problem.formats.included import is_named_grader
from gridwalk.programs.languages import Language, by_suffix, is_c_family, without_comments
from gridwalk.programs.program import File, Program, source_bytes

_HAS_MAIN = re.compile(r"\b_?[tw]?main\s*\(")
_INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*)"([^"\n]+)"', re.MULTILINE)
_PROTOTYPE = re.compile(r"^\w[^\n(){};=]{0,200}?\b(\w+) ?\([^(){};]{0,200}\);", re.MULTILINE)
_IMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]{0,500}\)|[^\n#;]+)", re.MULTILINE
)
# What a platform or a browser adds to the name of a file.
_RENAMED = re.compile(r"(?:-\d+| ?\(\d+\))(?=\.\w+$)|(?<=\w) ?\(\d+\)$|\.txt$")
_UNIT_TEST = re.compile(r"(?:^|/)test_\w+\.py$|_test\.py$|\wTests?\.java$")
_TEST_LIBRARY = re.compile(r"\b(?:unittest|pytest|junit|def test_)")
_RUNS_BY_ITSELF = re.compile(
    r"^(?:[\w.]*\(|(?:if|for|while|with|try)\b"
    r"|(?!def |class )\S.*\b(?:input|read\w*|print|main)\()",
    re.MULTILINE,
)
_READS_INPUT = re.compile(
    r"input\b|[sS]tdin|\bopen\(|\bread(?:line|File|\()|System\.in\b|fmt\.Scan"
)
_JAVA_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
_MAIN_FILES_ENDING = re.compile(r"(?<=solution)(?=\.c(?:pp)?$)")  # logs tell the main file by it


class SourceFile(NamedTuple):
    path: str  # among the student's own files
    language: Language | None
    text: str
    encoding: str = UTF8


class OtherFile(NamedTuple):
    """A file of a solution, other than its main one."""

    path: str  # from the main file's folder
    text: str
    encoding: str = UTF8


class Project(NamedTuple):
    main: int  # an index into the sources
    others: list[int]
    parts: list[OtherFile]  # one for each of the others
    withheld: str = ""  # the path of a file that it needs, and that may be another student's


def is_program(source: SourceFile) -> bool:
    """Could it be a solution by itself, unlike a header or a module?"""
    code = without_comments(source.text, source.language)
    if not source.language or source.language.traits.is_c_family:
        return bool(source.language and _HAS_MAIN.search(code))
    start = _RUNS_BY_ITSELF if source.language.traits.is_script else _HAS_MAIN
    return bool(start.search(code) and _READS_INPUT.search(code))


def projects(sources: Sequence[SourceFile], *, is_one_person: bool) -> list[Project]:
    """Every source but a header or a unit test is in one at least.

    Unless they are known to be one person's, no program is a part of another, nor is a file that
    lies in another program's folder.
    """
    folder = _Folder(sources)
    is_test = [_UNIT_TEST.search(s.path) and _TEST_LIBRARY.search(s.text) for s in sources]
    mains = [at for at, source in enumerate(sources) if source.language and not is_test[at]]
    mains = mains or [at for at, source in enumerate(sources) if source.language]
    needs = {at: folder.needed_by(at) for at in mains}
    needed = {other for at in mains if folder.can_start(at) for other in needs[at]}
    apart = set() if is_one_person else {at for at in mains if is_program(sources[at])}
    homes = {dirname(sources[at].path) for at in apart}

    def may_be_anothers(other: int, main: int) -> bool:
        return other in apart or dirname(sources[other].path) in homes - _folders(sources[main])

    found, used = [], set[int]()
    for at in sorted(mains, key=lambda at: (not folder.can_start(at), at in needed)):
        if at in used:
            continue
        if withheld := [other for other in needs[at] if may_be_anothers(other, at)]:
            found.append(Project(at, [], [], sources[withheld[0]].path))
        else:
            used.update(needs[at])
            main, others = _grader_last(sources, at, needs[at])
            found.append(Project(main, sorted(others), _parts(sources, others)))
    return sorted(found)


def _grader_last(
    sources: Sequence[SourceFile], main: int, needs: dict[int, str]
) -> tuple[int, dict[int, str]]:
    """A student's copy of a grader is only a part, so that the problem's can take its place."""
    grader, units = sources[main], [at for at in needs if sources[at].language]
    is_linked = is_c_family(grader.language) or grader.language is Language.JAVA
    if not (is_linked and is_named_grader(grader.path) and len(units) == 1):
        return main, needs
    if any(_name(path) == _name(needs[units[0]]) for _start, path in _INCLUDE.findall(grader.text)):
        return main, needs
    others = {at: path for at, path in needs.items() if at not in units}
    return units[0], others | {main: basename(grader.path)}


def parts_for(main: SourceFile, others: Sequence[SourceFile]) -> list[OtherFile]:
    """Those of the others that it needs."""
    sources = [main, *others]
    return _parts(sources, _Folder(sources).needed_by(0))


def _parts(sources: Sequence[SourceFile], needs: dict[int, str]) -> list[OtherFile]:
    return [OtherFile(needs[at], sources[at].text, sources[at].encoding) for at in sorted(needs)]


def _folders(source: SourceFile) -> set[str]:
    """The one that it lies in, and those above."""
    parts = source.path.split("/")
    return {"/".join(parts[:end]) for end in range(len(parts))}


def program_of(
    language: Language, text: str, parts: Sequence[OtherFile], encoding: str = UTF8
) -> Program:
    """The solution, as the judge builds it."""
    if is_c_family(language) and parts:
        text, parts = _laid_out_for_c(text, parts)
    elif language is Language.PYTHON:
        # The main file will be solution.py, and a package is found before a module.
        moved = {"solution.py": "solution/__init__.py"}
        parts = [part._replace(path=moved.get(part.path, part.path)) for part in parts]
    files = (File(p.path, source_bytes(by_suffix(p.path), p.text, p.encoding)) for p in parts)
    return Program(language, text, tuple(files), encoding)


def _laid_out_for_c(text: str, parts: Sequence[OtherFile]) -> tuple[str, list[OtherFile]]:
    """All in one folder, with each #include pointed there. No line moves."""
    texts = [text, *(part.text for part in parts)]
    included = {_name(path) for each in texts for _start, path in _INCLUDE.findall(each)}
    names = {}
    for part in parts:
        name = _MAIN_FILES_ENDING.sub("-2", part.path)
        is_unit = by_suffix(name) and _name(part.path) in included
        names[_name(part.path)] = f"{name}.inc" if is_unit else name  # or it is compiled twice

    def pointed(each: str) -> str:
        return _INCLUDE.sub(lambda line: f'{line[1]}"{names.get(_name(line[2]), line[2])}"', each)

    return pointed(text), [
        OtherFile(names[_name(p.path)], pointed(p.text), p.encoding) for p in parts
    ]


def _name(path: str) -> str:
    """As Windows compares the names of files."""
    return basename(path.replace("\\", "/")).lower()


def _path_meant(source: SourceFile, sources: Sequence[SourceFile]) -> str:
    """As it was before any renaming, unless the code asks for it by the name that it has."""
    path = _RENAMED.sub("", source.path)
    quoted = f'{basename(source.path)}"'
    is_asked_for = path != source.path and any(quoted in each.text for each in sources)
    return source.path if is_asked_for else path


class _Folder:
    """Finds the ties between sources, each of which it knows by its index."""

    def __init__(self, sources: Sequence[SourceFile]) -> None:
        self._sources = sources
        self._paths = [_path_meant(source, sources) for source in sources]
        self._codes = [without_comments(source.text, source.language) for source in sources]
        self._has_main = [bool(_HAS_MAIN.search(code)) for code in self._codes]
        self._by_name: dict[str, list[int]] = {}
        for at, path in enumerate(self._paths):
            self._by_name.setdefault(_name(path), []).append(at)

    def can_start(self, at: int) -> bool:
        language = self._sources[at].language
        is_script = bool(language and language.traits.is_script)
        return self._has_main[at] or (is_script and _name(self._paths[at]) != "__init__.py")

    def needed_by(self, main: int) -> dict[int, str]:
        """The files that it needs, directly or not, each with the path at which it needs them."""
        language = self._sources[main].language or Language.C
        own_ways = {Language.PYTHON: self._python_ties, Language.JAVA: self._java_ties}
        ties = self._c_ties if is_c_family(language) else own_ways.get(language, self._ties)
        found, waiting = dict[int, str](), [main]
        while waiting:
            for other, path in ties(waiting.pop(), main):
                if other != main and other not in found and path not in found.values():
                    found[other] = path
                    waiting.append(other)
        return found

    def _nearest(self, name: str, main: int) -> Iterator[int]:
        """The file of this name whose path has the most in common with the main file's, if any."""
        start = self._sources[main].path
        found = self._by_name.get(_name(name), [])
        if found:
            yield max(found, key=lambda at: len(commonprefix([self._sources[at].path, start])))

    def _at(self, path: str, main: int) -> Iterator[tuple[int, str]]:
        """The file at this path from the main file's folder, if any."""
        wanted = normpath(join(dirname(self._paths[main]), path))
        found = [at for at in self._by_name.get(_name(path), []) if self._paths[at] == wanted]
        if found and not normpath(path).startswith(("..", "/")):
            yield (
                min(found, key=lambda at: self._sources[at].path != self._paths[at]),
                normpath(path),
            )

    def _c_ties(self, at: int, main: int) -> Iterator[tuple[int, str]]:
        """What it includes, and the files that define what it declares."""
        found = [other for name in self._included(at) for other in self._nearest(name, main)]
        declared = set(_PROTOTYPE.findall(self._codes[at]))
        missing = [name for name in declared if not _defines(self._codes[main], name)]
        for other, source in enumerate(self._sources):
            is_library = is_c_family(source.language) and not self._has_main[other]
            if is_library and self._completes(other, at, missing):
                found += self._nearest(self._paths[other], main)
        usable = (
            other for other in found if is_c_family(self._sources[other].language or Language.C)
        )
        return ((other, basename(self._paths[other])) for other in usable)

    def _included(self, at: int) -> list[str]:
        return [_name(path) for _start, path in _INCLUDE.findall(self._codes[at])]

    def _completes(self, library: int, at: int, missing: list[str]) -> bool:
        """Does a C file with no main function go with this header, or define a missing function?"""
        name, is_header = _name(self._paths[at]), self._sources[at].language is None
        if is_header and splitext(name)[0] == splitext(_name(self._paths[library]))[0]:
            return True
        if is_header and name in self._included(library):
            return True
        return any(_defines(self._codes[library], function) for function in missing)

    def _python_ties(self, at: int, main: int) -> Iterator[tuple[int, str]]:
        here = relpath(f"/{dirname(self._paths[at])}", f"/{dirname(self._paths[main])}")
        for package, listed in _IMPORT.findall(self._codes[at]):
            for name in re.findall(r"(?:^|,)[\s(]*([\w.*]+)", listed):
                dotted = f"{package.lstrip('.')}.{name}".strip(".").split(".")
                dots = len(package) - len(package.lstrip("."))
                start = here + "/.." * (dots - 1) if dots else "."
                for length in range(1, len(dotted) + 1):
                    path = "/".join([start, *dotted[:length]])
                    yield from self._at(f"{path}.py", main)
                    yield from self._at(f"{path}/__init__.py", main)

    def _java_ties(self, at: int, main: int) -> Iterator[tuple[int, str]]:
        """Of two classes that each have a main method, one needs the other only if it calls it."""
        code, own = self._codes[at], set(_JAVA_TYPE.findall(self._codes[main]))
        for word in sorted(set(re.findall(r"\w+", code)) - own):
            for other in self._nearest(f"{word}.java", main):
                is_called = re.search(rf"\b{word}\s*[.(<]", code)
                is_named = basename(self._paths[other]) == f"{word}.java"
                if is_named and (is_called or not self._has_main[other]):
                    yield other, f"{word}.java"

    def _ties(self, at: int, main: int) -> Iterator[tuple[int, str]]:
        """As the table of languages describes them."""
        language = self._sources[main].language
        assert language
        traits = language.traits
        here = relpath(f"/{dirname(self._paths[at])}", f"/{dirname(self._paths[main])}")
        for ending in traits.import_endings:
            for path in re.findall(traits.imports, self._codes[at]):
                yield from self._at(f"{here}/{path}{ending}", main)
        for other, source in enumerate(self._sources if traits.joins_folder else ()):
            is_beside = dirname(self._paths[other]) == dirname(self._paths[main])
            if is_beside and source.language is language and not self._has_main[other]:
                yield other, basename(self._paths[other])


def _defines(text: str, function: str) -> bool:
    return bool(re.search(rf"\b{function}\s*\([^(){{}};]{{0,200}}\)[\w\s]{{0,20}}\{{", text))
