"""The options --sandbox and --no-sandbox, and what may run where there is no sandbox."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from gridwalk.cli.console import CommandError, complain
from gridwalk.executors.native.sandbox import is_on, turned_on
from gridwalk.executors.native.sandbox_remedies import NoSandbox
from gridwalk.messages import _

_missing: NoSandbox | None = None  # why it is off, unless the user turned it off


@contextmanager
def as_chosen(args: Namespace) -> Iterator[None]:
    """For one command. With --sandbox, raises CommandError unless it can hold every program."""
    global _missing
    if args.sandbox and args.command:
        words = _(
            "it cannot tell which files a command after -- needs; name the source file instead"
        )
        raise CommandError("--sandbox", words)
    values = [value for name, value in vars(args).items() if name != "command"]
    with ExitStack() as stack:
        _missing = None
        try:
            if not args.no_sandbox:
                stack.enter_context(turned_on(map(Path, _texts(values))))
        except NoSandbox as missing:
            if args.sandbox:
                words = _(
                    "there is no sandbox here ({reason}); {remedy}",
                    reason=missing.reason,
                    remedy=missing.remedy,
                )
                raise CommandError("--sandbox", words) from None
            _missing = missing
        yield


def admit(place: str, *, is_class: bool = False, is_command: bool = False) -> None:
    """Call it before programs run. If there is no sandbox, and the user has not asked for that, it
    raises CommandError for a class, and for the user's own program says so in one line."""
    if _missing and is_class:
        words = _(
            "a class is not judged without a sandbox, and there is none here ({reason}). The page "
            "is the safe way: drop the class on it. --no-sandbox lets every solution do all that "
            "you can. Or else: {remedy}",
            reason=_missing.reason,
            remedy=_missing.remedy,
        )
        raise CommandError(place, words)
    if _missing:
        words = _(
            "there is no sandbox here ({reason}), so the programs can do all that you can",
            reason=_missing.reason,
        )
        complain(place, "note", words)
    elif is_command and is_on():
        words = _("a command after -- has no sandbox, so it can do all that you can")
        complain(place, "note", words)


def _texts(value: object) -> list[str]:
    if isinstance(value, list):
        return [text for each in value for text in _texts(each)]
    return [value] if isinstance(value, str) else []
