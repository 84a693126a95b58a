"""Reads a Polygon package, which need not store its generated tests or any answers."""

import re
import shlex
from collections.abc import Sequence
from posixpath import basename, splitext
from typing import NoReturn
from xml.etree.ElementTree import Element, ParseError, fromstring

from gridwalk.files.folders import Entry
from gridwalk.messages import Message, _, quote
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Checking, GeneratorRun, Group, Points, Problem, Rule, Test
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import to_number
from gridwalk.problem.formats.included import graders_in
from gridwalk.problem.formats.package_tests import unsupported
from gridwalk.problem.formats.programs import is_header, with_headers
from gridwalk.problem.graders import Included
from gridwalk.problem.rules import Origin, Origins, Rules
from gridwalk.programs.jury import JuryProgram
from gridwalk.programs.languages import by_suffix

DESCRIPTOR = "problem.xml"
_TEST_NUMBER = re.compile(r"%(0\d)?d")
_RULES = {"complete-group": Rule.ALL, "each-test": Rule.SUM}


def read_polygon(name: str, entries: Sequence[Entry]) -> Problem:
    return _Package(entries).problem(name)


class _Package:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = {entry.path: entry for entry in entries}
        self._root = _parse(self._entries[DESCRIPTOR])
        _check_kind(self._root)
        testsets = self._root.findall("judging/testset")
        if not testsets:
            _refuse("judging", _("{name} is missing", name="testset"))
        self._testset = next((t for t in testsets if t.get("name") == "tests"), testsets[0])
        self._unused = [t.get("name", "") for t in testsets if t is not self._testset]
        self._validators = self._programs("assets/validators/validator", "assets/validator")
        self._generators: dict[str, JuryProgram] = {}

    def problem(self, name: str) -> Problem:
        checkers = self._programs("assets/checker")
        references = self._programs("assets/solutions/solution[@tag='main']")
        elements = self._testset.findall("tests/test")
        listed = {element: self._test(at, element) for at, element in enumerate(elements, 1)}
        tests = files.in_order(list(listed.values()))
        if not references and (bare := [test.name for test in tests if not test.answer]):
            words = _("tests with no answer need a reference: {names}", names=files.listed(bare))
            _refuse("solutions", words)
        title = self._root.find("names/name")
        note = _("These sets of tests are not used: {names}.", names=files.listed(self._unused))
        return Problem(
            name,
            name if title is None else title.get("value") or name,
            tests,
            _groups(self._testset, listed),
            self._rules(has_checker=bool(checkers)),
            self._checking(""),
            checkers=checkers,
            validators=self._validators,
            references=references,
            notes=[note] if self._unused else [],
        )

    def _rules(self, *, has_checker: bool) -> Rules:
        judging = self._root.findall("judging")[0]
        given, output = judging.get("input-file", ""), judging.get("output-file", "")
        given, output = ("" if name in ("stdin", "stdout") else name for name in (given, output))
        if bool(given) != bool(output):
            raise unsupported("output-file" if output else "input-file")
        return Rules(
            self._limit("time-limit") / 1000,
            int(self._limit("memory-limit")),
            files=(given, output) if given else None,
            included=self._graders(),
            origins=Origins(comparison=Origin.PROBLEM if has_checker else Origin.NOBODY),
        )

    def _graders(self) -> Included:
        """Among the resources that solutions are built with. One of another kind is refused."""
        paths = [
            resource.get("path", "")
            for resource in self._root.findall("files/resources/file")
            if resource.find("assets/asset[@name='solution']") is not None
        ]
        included, used = graders_in([self._entries[p] for p in paths if p in self._entries])
        for path in paths:
            if path not in used and (by_suffix(path) or is_header(path) or not used):
                raise unsupported(path)
        return included

    def _limit(self, tag: str) -> float:
        text = self._testset.findtext(tag, "")
        return to_number(text) or _refuse(
            tag, _("found {found}, expected a number above 0", found=quote(text))
        )

    def _test(self, number: int, element: Element) -> Test:
        def path(tag: str) -> str:
            pattern = self._testset.findtext(tag, "").strip()
            return _TEST_NUMBER.sub(lambda match: match[0] % number, pattern)

        given = path("input-path-pattern")
        source = self._entries.get(given) or self._generator_run(given, element)
        answer = self._entries.get(path("answer-path-pattern"))
        return Test(f"{number:02}", source, answer, self._checking(element.get("group", "")))

    def _generator_run(self, path: str, test: Element) -> GeneratorRun:
        if "from-file" in test.attrib:  # one run writes several tests
            raise unsupported("from-file")
        try:
            name, *arguments = shlex.split(test.get("cmd", ""))
        except ValueError:
            _refuse("tests", _("{name} is missing", name=path))
        if name not in self._generators:
            sources = self._sources("files/executables/executable")
            named = [source for source in sources if splitext(basename(source))[0] == name]
            self._generators[name] = self._program(named[0] if named else name)
        return GeneratorRun(self._generators[name]._replace(arguments=tuple(arguments)))

    def _checking(self, group: str) -> Checking:
        arguments: tuple[str, ...] = ("--testset", self._testset.get("name", "tests"))
        arguments += ("--group", group) if group else ()
        return Checking(validator_arguments={each.name: arguments for each in self._validators})

    def _sources(self, place: str) -> list[str]:
        return [source.get("path", "") for source in self._root.findall(f"{place}/source")]

    def _programs(self, *places: str) -> list[JuryProgram]:
        return [self._program(path) for place in places for path in self._sources(place)]

    def _program(self, path: str) -> JuryProgram:
        if path not in self._entries:
            return JuryProgram(path, (), _("{name} is missing", name=path))
        return with_headers(self._entries[path], list(self._entries.values()))


def _parse(entry: Entry) -> Element:
    text = files.read_text(entry)
    if "<!DOCTYPE" in text:  # its entities could stand for gigabytes
        raise unsupported("DOCTYPE")
    try:
        return fromstring(text)
    except ParseError as error:
        line = error.position[0]
        words = _("{path} is not valid XML, at line {line}.", path=entry.path, line=line)
        raise Refusal(words) from None


def _check_kind(root: Element) -> None:
    if root.find("assets/interactor") is not None:
        raise Refusal(files.INTERACTIVE)
    if any(judging.get("run-count", "1") != "1" for judging in root.findall("judging")):
        raise Refusal(files.MULTI_PASS)


def _groups(testset: Element, tests: dict[Element, Test]) -> list[Group]:
    described = {group.get("name", ""): group for group in testset.findall("groups/group")}
    members: dict[str, dict[str, float]] = {name: {} for name in described}
    for element, test in tests.items():
        members.setdefault(element.get("group", ""), {})[test.name] = _points(element)
    members = {name: weights for name, weights in members.items() if weights}
    is_scored = any(map(_points, [*tests, *described.values()]))
    groups = []
    for name, weights in members.items():
        group = described.get(name, Element("group"))
        policy = group.get("points-policy", "each-test")
        if policy not in _RULES:
            _refuse("points-policy", _("{word} is not a known value", word=quote(policy)))
        requires = [each.get("group", "") for each in group.findall("dependencies/dependency")]
        for unknown in set(requires) - {*members, *described}:
            _refuse("dependency", _("{word} is not a known value", word=quote(unknown)))
        rule, most = _RULES[policy], sum(weights.values())
        if rule is Rule.ALL:
            most = _points(group) or most
        points = Points(
            most, rule, weights, [each for each in requires if each and each in members]
        )
        groups.append(
            Group(name or "tests", name or _("tests"), list(weights), points if is_scored else None)
        )
    return groups


def _points(element: Element) -> float:
    text = element.get("points", "0")
    if (points := to_number(text)) is None:
        _refuse("points", _("{word} is not a known value", word=quote(text)))
    return points


def _refuse(place: str, error: Message) -> NoReturn:
    raise Refusal(files.at(f"{DESCRIPTOR}, {place}", error))
