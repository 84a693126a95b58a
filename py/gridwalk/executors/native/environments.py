"""The environment variables that a program gets. The caller's must not decide a verdict."""

import os
import re
import sys

# What it takes to find and start a toolchain.
_NEEDED = re.compile(
    "PATH|HOME|JAVA_HOME|SDKROOT|DEVELOPER_DIR|RUSTUP_(HOME|TOOLCHAIN|AUTO_INSTALL)|TMPDIR"
    "|SYSTEMROOT|COMSPEC|PATHEXT|USERPROFILE|TEMP|TMP"
)
# What changes how a program behaves, and not where its parts are.
_CHANGES_BEHAVIOUR = re.compile(
    r"PYTHON(?!PATH$|HOME$|USERBASE$)[A-Z_]+|(JAVA_TOOL|_JAVA|JDK_JAVA|NODE|[A-Z]+SAN)_OPTIONS"
    r"|NODE_DEBUG|(FORCE|NO)_COLOR|LANG|LANGUAGE|LC_\w+|MALLOC_\w+|GLIBC_TUNABLES|_STDBUF_."
)
_FIXED = {
    "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
    "PYTHONUTF8": "1",
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:print_legend=0:allocator_may_return_null=1",
}


def bare() -> dict[str, str]:
    """For a compiler, and for what it built."""
    return {name: value for name, value in os.environ.items() if _NEEDED.fullmatch(name)} | _FIXED


def inherited() -> dict[str, str]:
    """For the user's own command, which may need variables of which we know nothing."""
    kept = {
        name: value for name, value in os.environ.items() if not _CHANGES_BEHAVIOUR.fullmatch(name)
    }
    return kept | _FIXED
