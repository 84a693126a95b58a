"""Text to grids, with positioned errors and notes. No problem's rules are known here.

decoding  bytes -> text
source    text -> plain ASCII that keeps its positions
scanner   plain -> sizes, rows and grids
opening   how the input starts, and a first look to tell the problem by
reader    the whole input -> its cases
cases     the grids, and where each value stands in the text
layouts   other ways to split the text, for when it fails to read
strict    what a setter's file may not do
writing   grids -> text, in the strict form
"""
