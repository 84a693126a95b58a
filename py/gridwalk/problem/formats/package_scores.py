"""The groups of a scored ICPC package, with their points.

The format can say more than points can, such as a penalty for a failure. That is refused by name.
"""

from collections.abc import Mapping, Sequence
from math import inf
from posixpath import dirname
from typing import NamedTuple, NoReturn

from gridwalk.messages import _, quote
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Group, Points, Rule
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import Config, to_number
from gridwalk.problem.formats.files import TestFiles
from gridwalk.problem.formats.package_tests import Arguments, unsupported

_ROOT, _SAMPLE, _SECRET = "data", "data/sample", "data/secret"
_SCORE_MODES = ("sum", "avg", "min", "max")
_VERDICT_MODES = ("worst_error", "no_errors", "first_error", "always_accept")
_FLAGS = (*_SCORE_MODES, *_VERDICT_MODES, "ignore_sample", "accept_if_any_accepted")
_AGGREGATIONS = {"pass-fail": Rule.ALL, "sum": Rule.SUM, "min": Rule.LEAST}
_SECRET_POINTS = 100
_ROUNDING = 1e-6


class _Scored(NamedTuple):
    """A folder of a legacy package."""

    groups: list[Group]
    # It is accepted if every test of these groups passes. None if it is not that simple.
    needs: list[Group] | None


class LegacyScores:
    """As the default grader gives them. A folder inherits each setting from those above it."""

    def __init__(self, tests: Sequence[TestFiles], arguments: Arguments, metadata: Config) -> None:
        self._arguments, self._is_by_validator = arguments, "score" in metadata.words("validation")
        self._tests: dict[str, list[str]] = {}  # by folder, in the order in which they are graded
        self._folders: dict[str, set[str]] = {}
        for section in (metadata.section("grading"), metadata.section("scoring")):
            for key, value in section.values.items():
                if key != "show_test_data_groups" and (key, value) != ("objective", "max"):
                    raise _unsupported(section, key)
        for test in sorted(tests, key=lambda test: test.name):
            folder = dirname(test.input.path)
            self._tests.setdefault(folder, []).append(test.name)
            while folder:
                self._folders.setdefault(dirname(folder), set()).add(folder)
                folder = dirname(folder)
        for folder in arguments.group_files:
            if folder != _SAMPLE and folder not in self._tests and folder not in self._folders:
                _refuse_empty(folder)

    def groups(self) -> list[Group]:
        return self._scored(_ROOT, (), is_counted=True).groups

    def _scored(self, folder: str, requires: Sequence[str], *, is_counted: bool) -> _Scored:
        flags = self._flags(folder)
        if folder in self._tests and folder in self._folders:
            raise Refusal(files.at(folder, _("it holds both tests and groups of tests")))
        if folder in self._tests:
            points = self._points(folder)._replace(requires=requires) if is_counted else None
            if folder == _SAMPLE and points and not points.most:
                points = None
            group = _group(folder, self._tests[folder], points)
            # To the format, a test with part of its points has passed.
            is_plain = not (self._is_by_validator and points and points.most)
            scored, count = _Scored([group], [group] if is_plain else None), len(group.tests)
        else:
            scored, count = self._of_folders(folder, requires), len(self._folders[folder])
        if is_counted and _total(scored.groups) > self._highest(folder) + _ROUNDING:
            _refuse_excess(self._config(folder, "range"), "range", scored.groups)
        if _last_of(_VERDICT_MODES, flags) == "always_accept":
            return scored._replace(needs=[])
        if "accept_if_any_accepted" in flags and count > 1:
            return scored._replace(needs=None)
        return scored

    def _of_folders(self, folder: str, requires: Sequence[str]) -> _Scored:
        flags, children = self._flags(folder), sorted(self._folders[folder])
        ignored = [_SAMPLE] if "ignore_sample" in flags and _SAMPLE in children[:-1] else []
        mode, count = _last_of(_SCORE_MODES, flags), len(children) - len(ignored)
        breaks = self._breaks(folder)
        if count > 1 and (mode in ("min", "max") or (mode == "avg" and breaks)):
            raise _unsupported(self._config(folder, "grader_flags"), "grader_flags")
        parts: list[_Scored] = []
        for child in children:
            if breaks and parts:
                if (needs := parts[-1].needs) is None:
                    raise unsupported(f"on_reject: break ({folder})")  # untranslated: a setting
                requires = [group.name for group in needs] or requires
            parts.append(self._scored(child, requires, is_counted=child not in ignored))
        groups = [group for part in parts for group in part.groups]
        if mode == "avg":
            groups = [_divided(group, count) for group in groups]
        if any(part.needs is None for part in parts):
            return _Scored(groups, None)
        return _Scored(groups, [group for part in parts for group in part.needs or ()])

    def _points(self, folder: str) -> Points:
        """Of a folder of tests."""
        count, mode = len(self._tests[folder]), _last_of(_SCORE_MODES, self._flags(folder))
        if _amount(config := self._config(folder, "reject_score"), "reject_score", 0):
            raise _unsupported(config, "reject_score")
        if not self._is_by_validator:
            each = _amount(self._config(folder, "accept_score"), "accept_score", 1)
            most = each * count if mode == "sum" else each
        elif (most := self._highest(folder)) == inf:
            _refuse_unbounded(folder, "range")
        if mode == "min" or count == 1 or not most:
            return Points(most, Rule.LEAST if self._is_by_validator else Rule.ALL)
        if not self._breaks(folder):
            return Points(most, Rule.BEST if mode == "max" else Rule.SUM)
        if mode != "sum" or self._is_by_validator:
            raise unsupported(f"on_reject: break, {mode} ({folder})")  # untranslated: settings
        return Points(most, Rule.PREFIX)

    def _flags(self, folder: str) -> tuple[str, ...]:
        config = self._config(folder, "grader_flags")
        for flag in (flags := config.words("grader_flags")):
            if flag not in _FLAGS:
                config.refuse("grader_flags", _("{flag} is not a known flag", flag=quote(flag)))
        return flags

    def _breaks(self, folder: str) -> bool:
        return (
            _choice(self._config(folder, "on_reject"), "on_reject", "break", "continue") == "break"
        )

    def _highest(self, folder: str) -> float:
        config = self._config(folder, "range")
        ends = config.words("range")
        if not ends or ends[1:] in (("inf",), ("+inf",)):
            return inf
        if len(ends) != 2 or (highest := to_number(ends[1])) is None:
            raise _unsupported(config, "range")
        return highest

    def _config(self, folder: str, key: str) -> Config:
        nearest = self._arguments.nearest(folder, (key,))
        return nearest[0] if nearest else Config(folder, {})


def current_groups(tests: Sequence[TestFiles], configs: Mapping[str, Config]) -> list[Group]:
    """`configs` are the groups' files, by folder. Nothing is inherited."""
    for config in configs.values():
        for key in ("scoring", "static_validation_score", "accept_score", "grader_flags"):
            if key in config.values:
                raise unsupported(f"{key} ({config.path})")
    members: dict[str, list[str]] = {f: [] for f in sorted(configs) if dirname(f) == _SECRET}
    has_groups = bool(members)
    for test in tests:
        top = "/".join(test.input.path.split("/")[:2])
        folder = "/".join(test.input.path.split("/")[:3]) if has_groups and top == _SECRET else top
        if has_groups and top == _SECRET and folder not in members:
            raise Refusal(files.at(_SECRET, _("it holds both tests and groups of tests")))
        members.setdefault(folder, []).append(test.name)
    groups = [_group(_SAMPLE, members.pop(_SAMPLE), None)] if _SAMPLE in members else []
    secret = configs.get(_SECRET, Config(_SECRET, {}))
    rule = _AGGREGATIONS[_choice(secret, "score_aggregation", "sum", *_AGGREGATIONS)]
    most, needed = _max_score(secret, _SECRET_POINTS), _required(secret, groups)
    if not has_groups or rule is Rule.ALL:
        names = [name for names in members.values() for name in names]
        return [*groups, _bounded(_SECRET, names, Points(most, rule, requires=needed))]
    if rule is Rule.LEAST:
        raise _unsupported(secret, "score_aggregation")
    for folder, names in members.items():
        config = configs[folder]
        rule = _AGGREGATIONS[_choice(config, "score_aggregation", *_AGGREGATIONS)]
        requires = [*needed, *_required(config, groups)]
        groups.append(_bounded(folder, names, Points(_max_score(config, inf), rule, {}, requires)))
    if _total(groups) > most + _ROUNDING:
        _refuse_excess(secret, "max_score", groups)
    return groups


def _bounded(folder: str, tests: Sequence[str], points: Points) -> Group:
    if not tests:
        _refuse_empty(folder)
    if points.most == inf:
        _refuse_unbounded(folder, "max_score")
    return _group(folder, tests, points)


def _required(config: Config, earlier: Sequence[Group]) -> list[str]:
    names, known = config.words("require_pass"), {group.name for group in earlier}
    for name in names:
        if name not in known and name != "sample":
            config.refuse("require_pass", _("{word} is not a known value", word=quote(name)))
    return [name for name in names if name in known]


def _max_score(config: Config, default: float) -> float:
    return inf if config.text("max_score") == "unbounded" else _amount(config, "max_score", default)


def _group(folder: str, tests: Sequence[str], points: Points | None) -> Group:
    name = folder.removeprefix(f"{_ROOT}/")
    return Group(name, name, tests, points)


def _divided(group: Group, count: int) -> Group:
    points = group.points and group.points._replace(most=group.points.most / count)
    return group._replace(points=points)


def _total(groups: Sequence[Group]) -> float:
    return sum(group.points.most for group in groups if group.points)


def _last_of(modes: Sequence[str], flags: Sequence[str]) -> str:
    """The first mode is the default."""
    return next((flag for flag in reversed(flags) if flag in modes), modes[0])


def _choice(config: Config, key: str, *known: str) -> str:
    """The first is the default."""
    word = config.text(key) or known[0]
    if word not in known:
        config.refuse(key, _("{word} is not a known value", word=quote(word)))
    return word


def _amount(config: Config, key: str, default: float) -> float:
    amount = to_number(config.text(key)) if config.text(key) else default
    if amount is None:
        raise _unsupported(config, key)
    return amount


def _unsupported(config: Config, key: str) -> Refusal:
    return unsupported(f"{key}: {' '.join(config.words(key))} ({config.path})")


def _refuse_empty(folder: str) -> NoReturn:
    raise Refusal(files.at(folder, _("this group has no tests")))


def _refuse_unbounded(folder: str, key: str) -> NoReturn:
    words = _("scores with no upper limit are not supported, so set {key}", key=key)
    raise Refusal(files.at(folder, words))


def _refuse_excess(config: Config, key: str, groups: Sequence[Group]) -> NoReturn:
    config.refuse(key, _("the tests are worth more, {points:g} points", points=_total(groups)))
