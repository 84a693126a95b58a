"""What to blame for a grid that does not read: its size, a row, or a value."""

from itertools import islice

from gridwalk.messages import Message, _, ngettext
from gridwalk.reading.format import MAX_SIDE, Format
from gridwalk.reading.marks import Mark
from gridwalk.reading.remarks import ReadError
from gridwalk.reading.scanner import Scanner, Span, count_words, is_packed, width


def grid_fault(scanner: Scanner, mark: Mark, form: Format, case: int) -> tuple[ReadError, int]:
    """The error for the grid that starts here, and how many of its numbers fit all the same."""
    source, (_sign, size, _at, side, flat) = scanner.source, mark
    if not flat and (other := scanner.other_width(side, width if form.packable else count_words)):
        words = ngettext(
            "case {case}: the size is {size}, but the rows have {count:,} value",
            "case {case}: the size is {size}, but the rows have {count:,} values",
            other,
            case=case,
            size=side,
        )
        return source.error(*size, words), other * len(list(islice(scanner.lines(), other))) + 1
    if not 0 < side <= MAX_SIDE:
        return source.error(*size, _bad_size(scanner, side, size, case)), 0
    error, fit = None, 0
    for row, span in enumerate(scanner.rows(side, flat=flat, packable=form.packable)):
        values = scanner.row(span, side, packable=form.packable)
        if len(values) == side and not values.translate(None, form.values):
            fit += side
        elif not values or (flat and len(values) < side):
            end = len(scanner.plain[: scanner.at].rstrip())
            words = _cut_short(side, case, row * side + len(values), flat=flat)
            return error or source.error(end, end, words), 0 if flat else fit
        elif not error:
            error = _bad_row(scanner, span, side, form, case, row)
    assert error
    return error, fit + 1 if fit else 0


def _bad_size(scanner: Scanner, side: int, span: Span, case: int) -> Message:
    if not side:
        return _("case {case}: found a size of 0, expected at least 1", case=case)
    size = _("{size:,}", size=side) if side < 10**12 else scanner.source.quote(*span)
    return _(
        "case {case}: found a size of {size}, expected at most {limit:,}, the limit",
        case=case,
        size=size,
        limit=MAX_SIDE,
    )


def _cut_short(side: int, case: int, found: int, *, flat: bool) -> Message:
    if not flat:
        return ngettext(
            "case {case}: the input ends after {count:,} row, expected {side} for a square grid",
            "case {case}: the input ends after {count:,} rows, expected {side} for a square grid",
            found // side,
            case=case,
            side=side,
        )
    return ngettext(
        "case {case}: the grid ends after {count:,} value, expected {side} x {side} = {cells:,}",
        "case {case}: the grid ends after {count:,} values, expected {side} x {side} = {cells:,}",
        found,
        case=case,
        side=side,
        cells=side * side,
    )


def _bad_row(
    scanner: Scanner, span: Span, side: int, form: Format, case: int, row: int
) -> ReadError:
    """The first fault of a row: a stranger, else a wrong length, else a value out of range."""
    source, line = scanner.source, scanner.plain[span[0] : span[1]].rstrip()
    # One stray word is better quoted whole.
    packed = form.packable and is_packed(line, side) and (line.isdigit() or len(line) == side)
    spans = list(scanner.cell_spans(span, packed=packed))
    values = scanner.row(span, side, packable=packed)
    bad = [span for span, value in zip(spans, values, strict=False) if value not in form.values]
    strangers = [span for span in bad if not scanner.plain[span[0] : span[1]].isdigit()]
    place = _("case {case}, row {row}", case=case, row=row + 1)
    if strangers or len(spans) == side:
        span = (strangers or bad)[0]
        found, due = source.quote(*span), form.expected
        return source.error(
            *span, _("{place}: found {found}, {expected}", place=place, found=found, expected=due)
        )
    count, end = len(values) if packed else count_words(line), spans[-1][1]
    words = ngettext(
        "{place}: found {count:,} value, expected {side}",
        "{place}: found {count:,} values, expected {side}",
        count,
        place=place,
        side=side,
    )
    if row and side > 2 and count == 1:  # probably the next size, or the final 0
        words = _(
            "{place}: found 1 value, expected {side}; is a row missing above?",
            place=place,
            side=side,
        )
    return source.error(spans[side][0] if count > side else end, end, words)
