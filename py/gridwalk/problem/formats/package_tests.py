"""The tests of an ICPC package, each with the arguments that its groups and its own file give."""

from collections import Counter
from collections.abc import Callable, Sequence
from posixpath import basename, dirname

from gridwalk.files.folders import Entry
from gridwalk.messages import Message, _, quote
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Checking, Group, Rule, Test
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import MOST_YAML, Config, parse_yaml, to_number
from gridwalk.problem.formats.files import TestFiles
from gridwalk.problem.formats.layouts import pair
from gridwalk.problem.rules import Comparison
from gridwalk.programs.jury import JuryProgram

_JUDGED = ("data/sample/", "data/secret/")
_NOT_JUDGED = ("data/invalid_", "data/valid_", "attachments/", "submissions/")
_GROUP_FILES = ("test_group.yaml", "testdata.yaml")
# Each setting has a current name and a legacy one.
_CHECKER_KEYS = ("output_validator_args", "output_validator_flags")
_VALIDATOR_KEYS = ("input_validator_args", "input_validator_flags")
_TOLERANCES = ("float_absolute_tolerance", "float_relative_tolerance", "float_tolerance")
_DEFAULT = Comparison(by_tokens=True, ignores_case=True)


def find_tests(
    entries: Sequence[Entry], *, has_reference: bool
) -> tuple[list[TestFiles], list[Message]]:
    """The tests, as yet without their arguments, and notes on the data that is left out."""
    data = [entry for entry in entries if entry.path.startswith("data/")]
    judged = [entry for entry in data if entry.path.startswith(_JUDGED)]
    answers = {_stem(e): e for e in judged if files.suffix(e.path) == "ans"}
    tests, unanswered = [], []
    for entry in judged:
        if ".files/" in entry.path:
            raise unsupported(entry.path.partition(".files/")[0] + ".files")
        if files.suffix(entry.path) != "in":
            files.check_readable(entry)  # it may be a link to a folder of tests
        elif (answer := answers.get(_stem(entry))) or has_reference:
            name = _stem(entry).removeprefix("data/")
            tests.append(TestFiles(name, dirname(name), entry, answer))
        else:
            unanswered.append(entry.path)
    if not tests:  # as in DOMjudge's older packages, they may be laid out as in a plain folder
        layout = pair([entry for entry in entries if not entry.path.startswith(_NOT_JUDGED)])
        tests, unanswered = layout.tests, [entry.path for entry in layout.unanswered]
    files.check_tests(tests)
    paired = {entry.path for test in tests for entry in (test.input, test.answer) if entry}
    paired.update(unanswered)
    unused = [
        e.path for e in data if files.suffix(e.path) in ("in", "ans") and e.path not in paired
    ]
    return tests, files.unanswered_note(unanswered) + files.unused_note(unused)


def unsupported(what: str) -> Refusal:
    return Refusal(_("The package uses {what}, which is not supported.", what=what))


def _settings_files(entries: Sequence[Entry], read: Callable[[Entry], str]) -> dict[str, str]:
    """The texts of the tests' and the groups' YAML, by path. Too much is refused unparsed."""
    texts, size = {}, 0
    for entry in entries:
        is_judged = entry.path.startswith(_JUDGED) or dirname(entry.path) == "data"
        if is_judged and files.suffix(entry.path) == "yaml":
            texts[entry.path] = read(entry)
            size += len(texts[entry.path])
            if size > MOST_YAML:
                words = _(
                    "The YAML files in data/ are together past the limit of {most:,} characters.",
                    most=MOST_YAML,
                )
                raise Refusal(words)
    return texts


class Arguments:
    """Works out how each test is checked. The nearest file that has a setting decides it."""

    def __init__(
        self,
        entries: Sequence[Entry],
        read: Callable[[Entry], str],
        metadata: Config,
        checkers: Sequence[JuryProgram],
        validators: Sequence[JuryProgram],
    ) -> None:
        self._metadata, self._checkers, self._validators = metadata, checkers, validators
        # By the path of a group, or of a test without its suffix.
        self._configs: dict[str, Config] = {}
        self.group_files: dict[str, Config] = {}  # by folder
        for path, text in _settings_files(entries, read).items():
            owner = dirname(path) if basename(path) in _GROUP_FILES else path.rpartition(".")[0]
            self._configs[owner] = config = parse_yaml(path, text)
            self._check(config)
            if basename(path) in _GROUP_FILES:
                self.group_files[owner] = config

    def shared(
        self, tests: Sequence[TestFiles], groups: Sequence[Group]
    ) -> tuple[list[Test], list[Group]]:
        """Links to one test become that test, wherever its output is checked in the same way."""
        by_name, kept, merged = {test.name: test for test in tests}, {}, []
        first: dict[object, str] = {}
        for group in groups:
            names, repeats = [], Counter[object]()
            scale = _scale(group) if self._checkers else None
            for test in map(by_name.__getitem__, group.tests):
                path = _stem(test.input)
                checking = Checking(*self.for_output(path), self._for_input(path))
                sources = [e.source or e.path for e in (test.input, test.answer) if e]
                key = (*sources, checking.comparison, checking.checker_arguments)
                repeats[key] += 1  # a group that has a test twice counts it twice
                names.append(first.setdefault((key, repeats[key], scale), test.name))
                if names[-1] == test.name:
                    kept[test.name] = test.as_test()._replace(checking=checking)
            own = None if names == list(group.tests) else self._for_input(f"data/{group.name}")
            merged.append(group._replace(tests=names, validator_arguments=own))
        return [kept[t.name] for t in files.smallest_first(tests) if t.name in kept], merged

    def unscored_notes(self) -> list[Message]:
        """On flags that would forgive a failure, in a problem that has no points."""
        return [
            not_applied(config.path, ["grader_flags"])
            for config in self._configs.values()
            if {"ignore_sample", "accept_if_any_accepted"} & {*config.words("grader_flags")}
        ]

    def for_output(self, path: str) -> tuple[Comparison, tuple[str, ...]]:
        """The comparison and the checker's arguments, for a test or for a group."""
        sources = [(self._metadata, "validator_flags")]
        if nearest := self.nearest(path, _CHECKER_KEYS):
            config, key = nearest
            if isinstance(config.values[key], dict):
                if len(self._checkers) > 1:  # it would choose one of them
                    raise unsupported(f"{key}.name ({config.path})")
                config, key = config.section(key), "flags"
            sources.append((config, key))
        comparison = _DEFAULT
        if not self._checkers:
            for config, key in sources:
                comparison = _with_flags(comparison, config, key)
        return comparison, tuple(word for config, key in sources for word in config.words(key))

    def _for_input(self, path: str) -> dict[str, tuple[str, ...]]:
        nearest = self.nearest(path, _VALIDATOR_KEYS)
        if not nearest:
            return {}
        config, key = nearest
        if not isinstance(config.values[key], dict):
            return {validator.name: config.words(key) for validator in self._validators}
        section = config.section(key)
        if section.values.keys() == {"name", "flags"}:
            by_name = {section.text("name"): section.words("flags")}
        else:
            by_name = {name: section.words(name) for name in section.values}
        return {
            validator.name: by_name[name]
            for validator in self._validators
            for name in (basename(validator.name).rpartition(".")[0], basename(validator.name))
            if name in by_name
        }

    def nearest(self, path: str, keys: tuple[str, ...]) -> tuple[Config, str] | None:
        while path:
            if config := self._configs.get(path):
                for key in keys:
                    if key in config.values:
                        return config, key
            path = dirname(path)
        return None

    def _check(self, config: Config) -> None:
        if config.words("args"):
            raise unsupported(f"args ({config.path})")
        if config.text("grading") == "custom":
            raise unsupported(f"grading: custom ({config.path})")  # untranslated: a setting


def _scale(group: Group) -> float | None:
    """What a checker's points for one of its tests are a share of."""
    points = group.points
    if not points or points.rule is Rule.ALL:
        return None
    return points.most / (len(group.tests) if points.rule in (Rule.SUM, Rule.PREFIX) else 1)


def not_applied(path: str, keys: Sequence[str]) -> Message:
    return _(
        "These settings in {path} are not applied: {names}.", path=path, names=files.listed(keys)
    )


def _with_flags(comparison: Comparison, config: Config, key: str) -> Comparison:
    """As the flags of the default output validator change it."""
    flags = iter(config.words(key))
    for flag in flags:
        if flag == "case_sensitive":
            comparison = comparison._replace(ignores_case=False)
        elif flag == "space_change_sensitive":
            comparison = comparison._replace(exact_spaces=True)
        elif flag not in _TOLERANCES:
            config.refuse(key, _("{flag} is not a known flag", flag=quote(flag)))
        elif (tolerance := to_number(next(flags, ""))) is None:
            config.refuse(key, _("{flag} must be followed by a number", flag=flag))
        else:
            if flag != "float_relative_tolerance":
                comparison = comparison._replace(absolute_tolerance=tolerance)
            if flag != "float_absolute_tolerance":
                comparison = comparison._replace(relative_tolerance=tolerance)
    return comparison


def _stem(entry: Entry) -> str:
    return entry.path.rpartition(".")[0]
