"""Small helpers for messages."""


def plural(count: int, noun: str) -> str:
    """'1 wall', '2 walls', '1,000 walls'."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def quote(text: str, longest: int = 40) -> str:
    """A short, printable excerpt of a user's text, in quotes."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:longest])
    return f'"{shown}..."' if len(text) > longest else f'"{shown}"'
