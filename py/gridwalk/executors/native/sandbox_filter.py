"""A seccomp filter that closes the kernel's keyrings, which no namespace hides.

They can hold the user's secrets, such as Kerberos tickets.
"""

import platform
import struct

# For each processor: its id in a filter, and the numbers of add_key, request_key and keyctl.
KEYRING_CALLS = {"x86_64": (0xC000003E, (248, 249, 250)), "aarch64": (0xC00000B7, (217, 218, 219))}

_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_CALL, _PROCESSOR = 0, 4  # where a filter finds them
_ALLOW, _NO_SUCH_CALL = 0x7FFF0000, 0x00050026
_X32_CALLS = 0x40000000  # the same calls again, under higher numbers


def program() -> bytes | None:
    """None on any other processor, or in a 32-bit system. It refuses all 32-bit calls."""
    if platform.machine() not in KEYRING_CALLS or struct.calcsize("P") != 8:
        return None
    processor, calls = KEYRING_CALLS[platform.machine()]
    refuse = _RETURN, 0, 0, _NO_SUCH_CALL
    # A step has its operation, how many steps to skip if true and if false, and a value.
    steps = [(_LOAD, 0, 0, _PROCESSOR), (_IF_EQUAL, 1, 0, processor), refuse]
    steps += (_LOAD, 0, 0, _CALL), (_IF_AT_LEAST, 0, 1, _X32_CALLS), refuse
    for call in calls:
        steps += (_IF_EQUAL, 0, 1, call), refuse
    steps.append((_RETURN, 0, 0, _ALLOW))
    return b"".join(struct.pack("HBBI", *step) for step in steps)
