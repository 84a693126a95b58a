"""The command `draft`: a generator from sample inputs."""

import sys
from argparse import Namespace

from gridwalk.cli.console import CommandError, complain, say
from gridwalk.cli.files import read_file
from gridwalk.files.decoding import decode
from gridwalk.inputs import draft as drafts
from gridwalk.inputs.draft.checker import checker
from gridwalk.messages import _


def draft(args: Namespace) -> int:
    if args.checker:
        sys.stdout.buffer.write(checker(say).encode())
        return 0
    if not args.samples:
        raise CommandError("gridwalk draft", _("name a sample input"))
    drafted = drafts.draft([_sample(file) for file in args.samples], say)
    # Python reads source as UTF-8, whatever the console's encoding is.
    sys.stdout.buffer.write(drafted.source.encode())
    sys.stdout.buffer.flush()
    for note in drafted.notes:
        complain("gridwalk draft", "note", note)
    return 0


def _sample(file: str) -> str:
    data = read_file(file, drafts.MOST_CHARACTERS)
    if len(data) > drafts.MOST_CHARACTERS:
        words = _("a sample may have at most {most:,} bytes", most=drafts.MOST_CHARACTERS)
        raise CommandError(file, words)
    text = decode(data).text
    if not text.strip():
        raise CommandError(file, _("the sample is empty"))
    return text
