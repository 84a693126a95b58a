"""Turns text into grids, or into an error with a line and a column. It knows no problem's rules.

People paste input in many forms, so one text can have several readings. The modules, in the order
in which they are used:

decoding  bytes to text
source    text to plain ASCII, in a way that keeps every position
scanner   takes words, lines, rows and grids from that, and looks ahead
layouts   other ways to split the text into rows, such as rows that were wrapped
labels    the same for line numbers and a spreadsheet's labels
openings  what the first number may be: a size, the number of cases or a cell
preview   a quick look at the first grid, to detect the problem
tokens    what comes between the grids: sizes, headings and the final 0
parser    reads all the cases, given one layout, one opening and one problem's format
faults    finds the line to blame when a grid cannot be read
strict    lists the ways in which a text departs from the statement's exact format

gridwalk.grids.loading tries the readings and chooses one. The exported validators run these modules
on
Python 3.9, so they use no newer syntax.
"""
