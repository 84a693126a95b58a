"""argparse, with its help and its errors in the user's language."""

import re
from argparse import Action, ArgumentParser
from collections.abc import Callable
from typing import Any, NoReturn

from gridwalk.cli.console import say
from gridwalk.messages import Message, _

_USAGE = "usage: "  # untranslated: argparse's

# argparse gives an error only as English text. Each function takes its pattern's groups.
# untranslated: argparse's words
_ERRORS: dict[str, Callable[..., Message]] = {
    r"argument (\S+): (.*)": lambda name, error: _(
        "argument {name}: {error}", name=name, error=_translated(error)
    ),
    "the following arguments are required: (.*)": lambda names: _(
        "these are required: {names}", names=names
    ),
    "unrecognized arguments: (.*)": lambda words: _(
        "these are not understood: {words}", words=words
    ),
    "expected one argument": lambda: _("expected one value"),
    r"expected (\d+) arguments": lambda count: _("expected {count} values", count=count),
    "not allowed with argument (.*)": lambda option: _("not allowed with {option}", option=option),
    "ignored explicit argument (.*)": lambda found: _(
        "it takes no value, but found {found}", found=found
    ),
    "invalid int value: (.*)": lambda found: _(
        "expected a whole number, found {found}", found=found
    ),
    r"invalid choice: (.*) \(choose from (.*)\)": lambda found, choices: _(
        "invalid choice: {found} (choose from {choices})", found=found, choices=choices
    ),
    "ambiguous option: (.*) could match (.*)": lambda option, options: _(
        "{option} could mean any of {options}", option=option, options=options
    ),
}


class Parser(ArgumentParser):
    failure_code = 2

    def __init__(self, **settings: Any) -> None:
        super().__init__(add_help=False, **settings)
        self.operands = self.add_argument_group(say(_("arguments")))
        self.options = self.add_argument_group(say(_("options")))
        self.add("--help", _("show this help and exit"), "-h", action="help")

    def add(self, name: str, about: Message | str = "", *aliases: str, **settings: Any) -> Action:
        group = self.options if name.startswith("-") else self.operands
        words = about if isinstance(about, str) else say(about)
        return group.add_argument(*aliases, name, help=words or None, **settings)

    def add_either(self, flags: dict[str, Message]) -> None:
        """Flags of which at most one may be given."""
        group = self.options.add_mutually_exclusive_group()
        for name, about in flags.items():
            group.add_argument(name, action="store_true", help=say(about))

    def format_usage(self) -> str:
        return _with_own_heading(super().format_usage())

    def format_help(self) -> str:
        return _with_own_heading(super().format_help())

    def error(self, message: str) -> NoReturn:
        words = _translated(message)
        self.exit(self.failure_code, f"{self.format_usage()}{self.prog}: error: {words}\n")


class CheckerParser(Parser):
    failure_code = 3  # 2 would blame the contestant


def _with_own_heading(text: str) -> str:
    """The usage gets lines of its own, as those after the first are aligned with it."""
    heading = say(_("usage: {usage}", usage=""))
    if heading == _USAGE:
        return text
    return f"{heading.rstrip()}\n{' ' * len(_USAGE)}{text.removeprefix(_USAGE)}"


def _translated(error: str) -> str:
    """One that is not listed is our own, and is translated already."""
    for pattern, message in _ERRORS.items():
        if found := re.fullmatch(pattern, error, re.DOTALL):
            return say(message(*found.groups()))
    return error
