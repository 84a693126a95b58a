"""Tests for the user to take away: one, all, a package, or the long one of the round trip."""

from typing import TypedDict

from gridwalk.export import flat, package
from gridwalk.export.archive import zipped
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging import round_trip, suite
from gridwalk.grids.judging.round_trip import Suspect, Trip
from gridwalk.messages import Message, _
from gridwalk.messages.languages import ENGLISH, Translation
from gridwalk.messages.refusal import Refusal

Translations = dict[str, dict[str, list[str]]]  # the sentences of each language, from the page


class Generated(TypedDict, total=False):
    text: str
    refusal: Message


class Testing:
    def generate(self, name: str, kind: str, size: int | None, seed: int) -> Generated:
        try:
            return {"text": suite.generate(PROBLEMS[name], kind, size, seed)}
        except Refusal as error:
            refusal = error.message
            if title := suite.titles(PROBLEMS[name]).get(kind):  # as the menu names it
                quoted = _("“{title}”", title=title)
                refusal = refusal._replace(values=refusal.values | {"kind": quoted})
            return {"refusal": refusal}

    def encoded(self, text: str, encoding: str) -> bytes:
        """A browser can write only UTF-8."""
        return text.encode(encoding)

    def test_set(self, name: str, translations: Translations) -> bytes:
        """The tests that the judge runs, as a zip of .in and .out files."""
        return zipped(flat.files(PROBLEMS[name], _catalogs(translations)))

    def problem_package(self, name: str, translations: Translations) -> bytes:
        """A zip for Kattis or DOMjudge."""
        return zipped(package.files(PROBLEMS[name], _catalogs(translations)))

    def is_unknown_language(self, source: str) -> bool:
        return round_trip.is_unknown_language(source)

    def round_trip_input(self, name: str, case: int | None, with_earlier: bool) -> str:
        suspect = None if case is None else Suspect(case, with_earlier)
        return round_trip.text(PROBLEMS[name], suspect)

    def round_trip_whole(self, name: str, output: str) -> Trip:
        return round_trip.whole(PROBLEMS[name], output)

    def round_trip_confirm(self, name: str, case: int, with_earlier: bool, output: str) -> Trip:
        return round_trip.confirm(PROBLEMS[name], Suspect(case, with_earlier), output)


def _catalogs(translations: Translations) -> dict[str, Translation | None]:
    return {ENGLISH: None} | {
        code: Translation(translations[code]) for code in sorted(translations)
    }
