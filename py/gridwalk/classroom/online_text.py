"""The text that a student typed or pasted into a platform's editor, which saves it as HTML."""

from html.parser import HTMLParser

_BLOCKS = ("p", "div", "li", "pre", "tr")
_HEADINGS = ("title", "style", "script", "h1")  # Canvas adds the student's name as a heading


def typed_text(html: str) -> str:
    """If some of it is set apart as code, only that."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    text = "".join(reader.code or reader.text)
    return text.replace("\N{NO-BREAK SPACE}", " ").strip("\r\n") + "\n"


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text: list[str] = []
        self.code: list[str] = []
        self._open = set[str]()

    def handle_starttag(self, tag: str, _attributes: object) -> None:
        if tag == "br":
            self._kept().append("\n")
        elif tag in _BLOCKS:
            self._end_line()
        self._open.add(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_line()
        self._open.discard(tag)

    def handle_data(self, data: str) -> None:
        if "pre" in self._open:
            self.code.append(data)
        elif self._open.isdisjoint(_HEADINGS) and (data.strip() or "\n" not in data):
            self.text.append(data.strip("\r\n"))

    def _kept(self) -> list[str]:
        return self.code if "pre" in self._open else self.text

    def _end_line(self) -> None:
        if (kept := self._kept()) and not kept[-1].endswith("\n"):
            kept.append("\n")
