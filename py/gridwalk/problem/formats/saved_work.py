"""The file in which the page's Download keeps the user's settings, and names their solution.

It lies at the top of a problem of any format, and neither it nor the solution is part of that.
"""

import json
from collections.abc import Sequence
from math import ceil
from posixpath import basename, join
from typing import NamedTuple

from gridwalk.files.folders import Entry
from gridwalk.messages import _, quote
from gridwalk.problem.formats import files
from gridwalk.problem.formats.config import Config, read_json, to_number
from gridwalk.problem.rules import Settings

NAME, VERSION = "gridwalk-settings.json", 1


class SavedWork(NamedTuple):
    entries: list[Entry]  # the problem's own
    settings: Settings = Settings()
    solution: Entry | None = None

    def settings_under(self, given: Settings) -> Settings:
        """What is given now wins. An exact comparison and a tolerance displace each other."""
        saved = self.settings
        if given.comparison == "exact":
            saved = saved._replace(tolerance=None)
        if given.tolerance is not None and saved.comparison == "exact":
            saved = saved._replace(comparison=None)
        if saved.points and given.points:
            given = given._replace(points=saved.points | given.points)
        return saved._replace(**_stated(given))  # type: ignore[arg-type]


def read_saved_work(entries: Sequence[Entry]) -> SavedWork:
    """Raises Refusal."""
    found = [entry for entry in entries if basename(entry.path) == NAME]
    if not found:
        return SavedWork(list(entries))
    file = min(found, key=lambda entry: len(entry.path))
    config = read_json(file, VERSION)
    path = join(file.path.removesuffix(NAME), config.text("solution"))
    solution = next((entry for entry in entries if entry.path == path), None)
    rest = [entry for entry in entries if entry is not file and entry is not solution]
    return SavedWork(rest, _settings(config), solution)


def written(settings: Settings, solution: str | None) -> bytes:
    values = {"version": VERSION, **_stated(settings)}
    if solution:
        values["solution"] = solution
    return json.dumps(values, indent=2).encode() + b"\n"


def _stated(settings: Settings) -> dict[str, object]:
    return {name: value for name, value in settings._asdict().items() if value is not None}


def _settings(config: Config) -> Settings:
    tolerance, comparison = to_number(config.text("tolerance")), config.text("comparison")
    unknown = {
        "tolerance": tolerance is None and "tolerance" in config.values,
        "comparison": comparison not in ("", "exact", "words"),
    }
    for key in filter(unknown.get, unknown):
        config.refuse(key, _("{word} is not a known value", word=quote(config.text(key))))
    if len(names := config.words("files")) not in (0, 2):
        config.refuse("files", files.BAD_FILE_NAMES)
    points = config.section("points")
    return Settings(
        tolerance,
        config.number("seconds"),
        ceil(config.number("megabytes") or 0) or None,
        (names[0], names[1]) if names else None,
        "exact" if comparison == "exact" else "words" if comparison else None,
        points={group: points.amount(group) for group in points.values} or None,
    )
