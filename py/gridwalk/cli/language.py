"""Which language the command line speaks."""

import locale
import os
import re
import sys

_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def asked_for(words: list[str]) -> list[str]:
    """Language codes, best first: from --lang, then as gettext reads the environment."""
    pairs = zip(words, [*words[1:], ""], strict=False)
    given = [after if word == "--lang" else word[7:] for word, after in pairs if _is_option(word)]
    name = next(filter(None, map(os.environ.get, _VARIABLES)), None) or _windows_language()
    listed = [] if name in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return [re.split(r"[_.@-]", each)[0].lower() for each in (*given[::-1], *listed, name)]


def _is_option(word: str) -> bool:
    return word.partition("=")[0] == "--lang"


def _windows_language() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
