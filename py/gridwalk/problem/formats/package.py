"""Reads a problem in the ICPC package format, legacy or current.

Whatever would change a verdict and is not supported is refused; the rest of what is left out is
noted. The format is specified at https://www.kattis.com/problem-package-format/.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from math import ceil

from gridwalk.files.folders import Entry
from gridwalk.messages import Message, _, quote
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Checking, Group, Problem
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import Config, parse_yaml
from gridwalk.problem.formats.included import included_in
from gridwalk.problem.formats.package_scores import LegacyScores, current_groups
from gridwalk.problem.formats.package_tests import Arguments, find_tests, not_applied, unsupported
from gridwalk.problem.formats.plain_folder import role
from gridwalk.problem.formats.programs import fastest_first, is_header, is_stray, jury_program
from gridwalk.problem.rules import UNSTATED, Convention, DerivedLimit, Origin, Origins, Rules
from gridwalk.programs.jury import JuryProgram

METADATA, DOMJUDGE, TIME_LIMIT = "problem.yaml", "domjudge-problem.ini", ".timelimit"

_LEGACY = ("", "legacy", "legacy-icpc")
_CURRENT = ("2023-07-draft", "2023-07", "2025-09-draft", "2025-09", "draft")
_REFUSED_TYPES = {
    "interactive": files.INTERACTIVE,
    "multi-pass": files.MULTI_PASS,
    "submit-answer": files.OUTPUT_ONLY,
}
# The keys that are applied, or that have no bearing on a verdict.
# untranslated: keys of a file
_KNOWN_KEYS = """
    problem_format_version type name uuid version author credits source source_url license
    rights_owner embargo_until keywords limits validation validator_flags constants
    allow_file_writing grading scoring
""".split()  # noqa: SIM905
# untranslated: keys of a file
_KNOWN_LIMITS = """
    time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory output
""".split()  # noqa: SIM905
_UNUSED = ("static_validator/", "submissions/submissions.yaml")
_DEFAULT_MEGABYTES = 2048  # the format leaves this to the judge, and calls this typical
_MOST_PROGRAMS = 200  # of one kind
# One of these is listed as a file if it is a link, or cannot be read.
_NEEDED_FOLDER = re.compile(r"(data(/sample|/secret)?|output_validators?|include)/?")
_CONSTANT = re.compile(rb"\{\{([\w.]+)\}\}")
_STATEMENT = re.compile(r"(problem_)?statement/problem(\.[\w-]+)?\.tex")
_STATED_NAME = re.compile(r"plainproblemname:(.+)|\\problemname\{([^{}\\$]+)\}")


def read_package(name: str, entries: Sequence[Entry]) -> Problem:
    for entry in entries:
        if _NEEDED_FOLDER.fullmatch(entry.path):
            files.check_readable(entry)
    # First, so that too many are refused before any reading.
    has_reference = any(entry.path.startswith("submissions/accepted/") for entry in entries)
    tests, notes = find_tests(entries, has_reference=has_reference)
    package = _Package(entries)
    checkers = package.checkers()
    validators = package.programs("input_validators") + package.programs("input_format_validators")
    references = package.references()
    arguments = Arguments(entries, package.read, package.metadata, checkers, validators)
    if "scoring" in package.metadata.words("type"):
        groups = package.scored_groups(tests, arguments)
    else:
        groups, notes = files.groups_of(tests), notes + arguments.unscored_notes()
    output_megabytes = package.limits.number("output")
    seconds = package.stated_seconds() or (package.derived_limit() if references else None)
    rules = Rules(
        seconds or UNSTATED.seconds,
        ceil(package.limits.number("memory") or _DEFAULT_MEGABYTES) * files.MB,
        output_limit=ceil(output_megabytes or 0) * files.MB or files.output_limit(tests),
        convention=Convention.ICPC,
        needs_score="score" in package.metadata.words("validation"),
        included=included_in("include", entries, package.with_constants),
        origins=Origins(seconds=Origin.PROBLEM if seconds else Origin.NOBODY),
    )
    return Problem(
        name,
        package.title() or name,
        *arguments.shared(tests, groups),
        rules,
        Checking(*arguments.for_output("data/secret")),
        checkers,
        validators,
        references,
        notes=[*notes, *package.notes],
    )


class _Package:
    """Its settings and its programs."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = {entry.path: entry for entry in entries}
        self.notes: list[Message] = []
        self.metadata = parse_yaml(METADATA, self._text(METADATA))
        self.limits = self.metadata.section("limits")
        lines = (line.partition("=") for line in self._text(DOMJUDGE).splitlines())
        self._domjudge = Config(DOMJUDGE, {k.strip(): v.strip(" \t'\"") for k, _is, v in lines})
        self._version = self.metadata.text("problem_format_version")
        self._constants = _constants(self.metadata.section("constants"))
        self._filled_bytes = 0  # of constants, in all files so far
        self._refuse_unsupported()
        self._note_unsupported()

    def title(self) -> str:
        if isinstance(self.metadata.values.get("name"), dict):
            names = self.metadata.section("name")
            return names.text("en" if "en" in names.values else next(iter(names.values), ""))
        return self.metadata.text("name") or self._domjudge.text("name") or self._stated_name()

    def stated_seconds(self) -> float | None:
        own_file = Config(TIME_LIMIT, {"timelimit": self._text(TIME_LIMIT).strip()})
        return (
            self.limits.number("time_limit")
            or self._domjudge.number("timelimit")
            or own_file.number("timelimit")
        )

    def derived_limit(self) -> DerivedLimit:
        if self._version in _LEGACY:
            return DerivedLimit(self.limits.number("time_multiplier") or 5.0)
        factor = self.limits.section("time_multipliers").number("ac_to_time_limit")
        return DerivedLimit(factor or 2.0, self.limits.number("time_resolution") or 1.0)

    def scored_groups(self, tests: Sequence[files.TestFiles], arguments: Arguments) -> list[Group]:
        """With a test left out, a score would be too high."""
        used = {test.input.path for test in tests}
        for path in self._entries:
            stem, _dot, end = path.rpartition(".")
            if path.startswith("data/secret/") and f"{stem}.in" not in used:
                if end == "in":
                    raise Refusal(files.at(path, _("it has no answer, and no reference gives one")))
                if end == "ans":
                    raise Refusal(files.at(path, _("the input of this answer is missing")))
        if not used or not all(path.startswith(("data/sample/", "data/secret/")) for path in used):
            raise Refusal(files.at("data/secret", _("this group has no tests")))
        if self._version in _LEGACY:
            return LegacyScores(tests, arguments, self.metadata).groups()
        return current_groups(tests, arguments.group_files)

    def checkers(self) -> list[JuryProgram]:
        """DOMjudge uses one wherever it finds it, and may keep its scripts in no subfolder."""
        has_scripts = {"output_validators/build", "output_validators/run"} & self._entries.keys()
        folder = "output_validators" if has_scripts else "output_validator"
        if own := files.under(folder, self._entries.values()):
            return [jury_program(folder, own, edit=self.with_constants)]
        found, validation = self.programs("output_validators"), self.metadata.words("validation")
        if self._domjudge.text("special_compare") and not found:  # it is kept in DOMjudge itself
            raise unsupported(f"special_compare ({DOMJUDGE})")
        if "custom" in validation and not found:
            self.metadata.refuse("validation", _("the package has no output validator"))
        if found and "default" in validation and DOMJUDGE not in self._entries:
            self.notes.append(
                _(
                    "The output validator is not used, because {path} does not say {setting}.",
                    path=METADATA,
                    setting='"validation: custom"',  # untranslated: a line of that file
                )
            )
            return []
        return found

    def references(self) -> list[JuryProgram]:
        found = self.programs("submissions/accepted")
        if unusable := [program.name for program in found if not program.alternatives]:
            names = files.listed(unusable)
            self.notes.append(_("These accepted solutions cannot be run: {names}.", names=names))
        return fastest_first(program for program in found if program.alternatives)

    def programs(self, folder: str) -> list[JuryProgram]:
        """Each file or subfolder is one."""
        headers, children = [], dict[str, list[Entry]]()
        for entry in files.under(folder, self._entries.values()):
            child, is_folder, _rest = entry.path.partition("/")
            if not is_folder and is_header(child):
                headers.append(entry)
            elif is_folder or not is_stray(child):
                children.setdefault(child, []).append(entry)
        if len(children) > _MOST_PROGRAMS:
            raise Refusal(
                _("{path} holds more than {most} programs.", path=folder, most=_MOST_PROGRAMS)
            )
        return [
            jury_program(f"{folder}/{child}", own, headers, self.with_constants)
            for child, own in children.items()
        ]

    def read(self, entry: Entry) -> str:
        """A file's text, with the package's constants filled in."""
        return self.with_constants(files.read_text(entry).encode()).decode()

    def with_constants(self, data: bytes) -> bytes:
        self._filled_bytes += sum(len(self._constants.get(n, b"")) for n in _CONSTANT.findall(data))
        if self._filled_bytes > files.LARGEST_PROGRAM:
            most = files.LARGEST_PROGRAM // files.MB
            words = _("filled in, they are past the limit of {most:,} MB", most=most)
            self.metadata.refuse("constants", words)
        return _CONSTANT.sub(lambda match: self._constants.get(match[1], match[0]), data)

    def _text(self, path: str) -> str:
        return files.read_text(self._entries[path]) if path in self._entries else ""

    def _stated_name(self) -> str:
        """From the statement, and in English if there is a choice."""
        paths = [path for path in self._entries if _STATEMENT.fullmatch(path)]
        for path in sorted(paths, key=lambda path: not path.endswith((".en.tex", "problem.tex"))):
            with suppress(Refusal):  # no verdict depends on it
                if match := _STATED_NAME.search(self._text(path)):
                    return (match[1] or match[2]).strip()
        return ""

    def _refuse_unsupported(self) -> None:
        known = {"type": ("pass-fail", "scoring"), "validation": ("default", "custom", "score")}
        for key, usual in known.items():
            for word in self.metadata.words(key):
                if word in _REFUSED_TYPES:
                    raise Refusal(_REFUSED_TYPES[word])
                if word not in usual:
                    self.metadata.refuse(key, _("{word} is not a known value", word=quote(word)))
        if self._domjudge.text("special_run"):
            raise unsupported(f"special_run ({DOMJUDGE})")

    def _note_unsupported(self) -> None:
        if self._version not in (*_LEGACY, *_CURRENT):
            self.notes.append(
                _(
                    "Version {version} of the package format is not known, and is read as {known}.",
                    version=quote(self._version),
                    known="2025-09",
                )
            )
        keys = [key for key in self.metadata.values if key not in _KNOWN_KEYS]
        keys += [f"limits.{key}" for key in self.limits.values if key not in _KNOWN_LIMITS]
        if keys:
            self.notes.append(not_applied(METADATA, keys))
        unused = [path for path in self._entries if path.startswith(_UNUSED)]
        unused += [path for path in self._entries if "/" not in path and role(path)]
        self.notes += files.unused_note(unused)


def _constants(config: Config) -> dict[bytes, bytes]:
    """By what stands between the braces: "n", "n.value", or a variant such as "n.tex"."""
    found: dict[str, str] = {}
    for name, value in config.values.items():
        if isinstance(value, dict):
            section = config.section(name)
            variants = {variant: section.text(variant) for variant in section.values}
        else:
            variants = {"value": config.text(name)}
        found |= {f"{name}.{variant}": text for variant, text in variants.items()}
        found[name] = variants.get("value", "")
    return {name.encode(): text.encode() for name, text in found.items()}
