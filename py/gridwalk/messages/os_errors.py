"""The operating system's errors, in words that can be translated."""

import errno

from gridwalk.messages import Message, _

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)  # a full disk, a quota, or a limit on size

_REASONS = {
    errno.ENOENT: _("there is no such file or folder"),
    errno.EACCES: _("permission is denied"),
    errno.EISDIR: _("it is a folder"),
    errno.ENOTDIR: _("a part of its path is no folder"),
    errno.ENOSPC: _("the disk is full"),
}


def reason(error: OSError) -> Message | str:
    """Our words for a common error, and the system's own for any other."""
    return _REASONS.get(error.errno or 0) or error.strerror or str(error)
