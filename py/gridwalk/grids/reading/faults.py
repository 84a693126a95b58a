"""What to blame for a grid that does not read: its size, a row, or a value."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from gridwalk.grids.reading.cases import Cases
from gridwalk.grids.reading.format import MAX_SIDE, Format
from gridwalk.grids.reading.remarks import ReadError
from gridwalk.grids.reading.scanner import Scanner, Span, count_words, is_packed, number, width
from gridwalk.grids.reading.tokens import Role, Token
from gridwalk.messages import Message, _, ngettext


class GridFault(NamedTuple):
    error: ReadError
    matched: int = 0  # how many numbers of the case were still where they should be
    is_one_bad_line: bool = False  # the rest of the case is right, and ends where it should


def grid_fault(scanner: Scanner, token: Token, form: Format, case: int) -> GridFault:
    """What is wrong with the grid that follows this token."""
    source, (_role, size, _at, side, flat) = scanner.source, token
    if not flat and (other := scanner.other_width(side, width if form.packable else count_words)):
        words = ngettext(
            "case {case}: the size is {size}, but the rows have {count:,} value",
            "case {case}: the size is {size}, but the rows have {count:,} values",
            other,
            case=case,
            size=side,
        )
        matched = other * len(list(islice(scanner.lines(), other))) + 1
        is_only_size = scanner.peek_grid() == other and (other > 1 or case > 1)
        return GridFault(source.error(*size, words), matched, is_one_bad_line=is_only_size)
    if not 0 < side <= MAX_SIDE:
        return GridFault(source.error(*size, _bad_size(scanner, side, size, case)))
    error, matched = None, 0
    for row, span in enumerate(scanner.rows(side, flat=flat, packable=form.packable)):
        values = scanner.row(span, side, packable=form.packable)
        here = Scanner(source, span[0])
        if side == 1 and not flat and form.several and here.is_last_zero():
            words = _("case {case}: found the final 0, expected 1 value", case=case)
            return GridFault(source.error(*span, words), is_one_bad_line=True)
        if len(values) == side and not values.translate(None, form.values):
            matched += side
        elif not values or (flat and len(values) < side):
            end = len(scanner.plain[: scanner.at].rstrip())
            words = _cut_short(side, case, row * side + len(values), flat=flat)
            return GridFault(error or source.error(end, end, words), 0 if flat else matched)
        elif not error:
            error = _bad_row(scanner, span, side, form, case, row)
            # The next size, or the final 0, stands where the last of some spaced rows should be.
            is_last = row == side - 1 and b" " in scanner.plain[token.at : span[0]].strip()
            if is_last and not flat and here.peek_word()[2] and here.is_between_cases():
                return GridFault(error, matched + 1, is_one_bad_line=True)
    assert error
    # Two lone numbers could be two packed rows, or else a size and the only cell of its grid.
    has_rows = not flat and (side != 2 or b" " in scanner.plain[token.at : scanner.at].strip())
    is_one_bad_line = has_rows and matched == side * (side - 1) and scanner.is_between_cases()
    return GridFault(error, matched + 1 if matched else 0, is_one_bad_line)


def unexpected_line_fault(cases: Cases, token: Token) -> GridFault:
    """The error for a line where a size should be: an extra row, or something else."""
    source, case = cases.source, len(cases) + 1
    taken = _next_size_as_row(cases, token) if cases else None
    if taken and (side := cases.last()[0]) > 1:
        place = _("case {case}, row {row}", case=case - 1, row=side)
        return GridFault(source.error(*taken, _row_missing(place, side)))
    # Above a larger grid, a first line of 1 may be the number of cases instead.
    if taken and (case > 2 or token.role is Role.EXTRA_ROW):
        words = _(
            "case {case}: found the next size, expected 1 value; is a row missing above?",
            case=case - 1,
        )
        return GridFault(source.error(*taken, words))
    if token.role is Role.EXTRA_ROW:
        words = _(
            "case {case}: found one more row, expected {side} for a square grid",
            case=case - 1,
            side=token.value,
        )
        # With more than two columns, the fault could be a row of labels at the top instead.
        is_only_one = token.value <= 2 and Scanner(source, token.span[1]).is_between_cases()
        return GridFault(source.error(*token.span, words), is_one_bad_line=is_only_one)
    found = source.quote(*token.span)
    if case == 1:
        words = _("case 1: found {found}, expected the size as one number", found=found)
    else:
        words = _(
            "case {case}: found {found}, expected the size of the grid, or the final 0",
            case=case,
            found=found,
        )
    start, end = Scanner(source, token.span[0]).peek_line()
    count, side = count_words(source.plain[start:end]), Scanner(source, end).peek_grid()
    # A line of several words may be a row and not a mistyped size: if a lone value follows it, or
    # if it starts the input and is as wide as the rows below.
    may_be_row = count > 1 and (side == 1 or (case == 1 and count == side))
    lacks_size = case > 1 and not taken and Scanner(source, start).peek_grid() > 1
    is_one_bad_line = lacks_size or (side > 0 and not may_be_row)
    return GridFault(source.error(*token.span, words), is_one_bad_line=is_one_bad_line)


def _next_size_as_row(cases: Cases, token: Token) -> Span | None:
    """The last row read, if it is the size of the grid below: "10" can pass for a row of two."""
    source, side = cases.source, cases.last()[0]
    start = cases.span(len(cases) - 1, side * (side - 1))[0]
    word, span, alone = Scanner(source, start).peek_word()
    is_size = alone and 0 < Scanner(source, token.span[0]).peek_grid() == number(word)
    return span if is_size else None


def _row_missing(place: Message, side: int) -> Message:
    return _(
        "{place}: found 1 value, expected {side}; is a row missing above?", place=place, side=side
    )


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
    """A row's first fault: a non-number, else a wrong length, else a value out of range."""
    source, line = scanner.source, scanner.plain[span[0] : span[1]].rstrip()
    # A lone word that is not a row of digits is quoted whole, not character by character.
    packed = form.packable and is_packed(line, side) and (line.isdigit() or len(line) == side)
    spans = list(scanner.cell_spans(span, packed=packed))
    values = scanner.row(span, side, packable=packed)
    bad = [span for span, value in zip(spans, values) if value not in form.values]
    non_numbers = [span for span in bad if not scanner.plain[span[0] : span[1]].isdigit()]
    place = _("case {case}, row {row}", case=case, row=row + 1)
    if non_numbers or len(spans) == side:
        span = (non_numbers or bad)[0]
        found, expected = source.quote(*span), form.expected
        return source.error(
            *span,
            _("{place}: found {found}, {expected}", place=place, found=found, expected=expected),
        )
    count, end = len(values) if packed else count_words(line), spans[-1][1]
    words = ngettext(
        "{place}: found {count:,} value, expected {side}",
        "{place}: found {count:,} values, expected {side}",
        count,
        place=place,
        side=side,
    )
    if row and count == 1 and (side > 2 or Scanner(source, span[0]).is_between_cases()):
        words = _row_missing(place, side)
    return source.error(spans[side][0] if count > side else end, end, words)
