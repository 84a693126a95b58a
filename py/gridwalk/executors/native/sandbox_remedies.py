"""Why this system has no sandbox, and how to get one."""

import sys
from pathlib import Path

from gridwalk.executors.native.sandbox_view import SHOW
from gridwalk.messages import Message, _

_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_CONTAINER_SIGNS = (Path("/.dockerenv"), Path("/run/.containerenv"))  # Docker's and Podman's

# untranslated: commands
_LOAD_PROFILE = (
    "sudo apt install apparmor-profiles"
    " && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/"
    " && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"
)
# untranslated: options
_CONTAINER_OPTIONS = (
    "--security-opt seccomp=unconfined --security-opt apparmor=unconfined"
    " --security-opt systempaths=unconfined"
)


class NoSandbox(Exception):
    def __init__(self, reason: Message, remedy: Message) -> None:
        super().__init__(reason, remedy)
        self.reason, self.remedy = reason, remedy


def not_linux() -> NoSandbox:
    in_wsl = _("to get a sandbox, run Gridwalk in WSL 2, and install bubblewrap there")
    in_machine = _("to get a sandbox, run Gridwalk in a Linux virtual machine with bubblewrap")
    return NoSandbox(_("it needs Linux"), in_wsl if sys.platform == "win32" else in_machine)


def not_installed() -> NoSandbox:
    return NoSandbox(
        _("bubblewrap is not installed"),
        _("install bubblewrap, as with: sudo apt install bubblewrap"),
    )


def failed(error: str) -> NoSandbox:
    """`error` is the last line that a trial of the sandbox printed."""
    if not error.startswith("bwrap:") or "execvp" in error:
        return NoSandbox(
            _("Python does not start in it: {error}", error=error),
            _("list the folders that Python needs in {variable}", variable=SHOW),
        )
    return NoSandbox(_("bubblewrap cannot make one: {error}", error=error), _how_to_allow())


def _how_to_allow() -> Message:
    """A container comes first, since it shows its host's AppArmor switch and cannot change it."""
    if any(sign.exists() for sign in _CONTAINER_SIGNS):
        return _(
            "this is a container, which may forbid user namespaces; run Gridwalk outside it, or "
            "start it with: {options}",
            options=_CONTAINER_OPTIONS,
        )
    if _APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_text().strip() == "1":
        return _(
            "AppArmor restricts user namespaces here, as on Ubuntu 24.04; allow them for "
            "bubblewrap with: {command}",
            command=_LOAD_PROFILE,
        )
    return _(
        "enable user namespaces: see the sysctl settings user.max_user_namespaces and "
        "kernel.unprivileged_userns_clone, or your container's security options"
    )
