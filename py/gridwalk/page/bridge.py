"""The one way into Python for the page's worker, and the one way out for its replies.

The public methods of Solving and the SERVICES are what the page can call. `python build.py types`
writes their annotations to static/bridge.js, for tsc to check the page against.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from gridwalk.messages import Message
from gridwalk.page.solving import Solving

# Each is loaded on first use, so the first answer waits for none.
SERVICES = (
    "gridwalk.page.judging:Judging",
    "gridwalk.page.testing:Testing",
    "gridwalk.page.classes:Classes",
    "gridwalk.executors.browser.clang:Clang",
    "gridwalk.page.problems:Problems",
    "gridwalk.page.drafts:Drafts",
)


class Bridge:
    def __init__(self, progress: Callable[[int, int], None]) -> None:
        self._loaded: dict[str, object] = {"solving": Solving(progress)}

    def __getattr__(self, name: str) -> Callable[..., object]:
        for service in self._services():
            if method := getattr(service, name, None):
                return lambda *arguments: plain(method(*arguments))
        raise AttributeError(name)

    def _services(self) -> Iterator[object]:
        yield self._loaded["solving"]
        for name in SERVICES:
            if name not in self._loaded:
                self._loaded[name] = service_class(name)()
            yield self._loaded[name]


def service_class(name: str) -> type:
    module, _colon, kind = name.partition(":")
    found: type = getattr(import_module(module), kind)
    return found


def plain(value: object) -> object:
    """Convert a reply for JavaScript.

    A named tuple, such as a message, becomes an object, and an enum becomes its value. Buffers are
    left alone; Pyodide turns them into typed arrays.
    """
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple) and set(map(type, value)) != {int}:
        return [plain(item) for item in value]
    return value


_T = TypeVar("_T")


def received(kind: type[_T], value: object) -> _T:
    """The reverse of `plain`: a named tuple, from the dict that it has become in JavaScript.

    A field that the dict lacks gets its default, so what an earlier release stored can be read.
    """
    result: _T = _received(kind, value)
    return result


def _received(kind: Any, value: Any) -> Any:
    if isinstance(value, dict) and value.keys() >= {"id", "values"}:
        values = {name: _received(object, each) for name, each in value["values"].items()}
        return Message(value["id"], values, value.get("plural", ""))
    if isinstance(value, list) and get_origin(kind):
        return [_received(get_args(kind)[0], each) for each in value]
    for option in get_args(kind) or [kind]:
        if isinstance(value, dict) and hasattr(option, "_fields"):
            kinds = _field_types(option)
            return option(**{k: _received(kinds[k], v) for k, v in value.items() if k in kinds})
        if isinstance(value, str) and isinstance(option, type) and issubclass(option, Enum):
            return option(value)
    return value


_field_types = cache(get_type_hints)
