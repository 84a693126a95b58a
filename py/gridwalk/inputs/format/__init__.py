"""The one model of an input's format, on which drafting, shrinking and finding grids all work.

blocks     what a format is
parsing    reads an input by a format
tables     the parsed input, which can be edited and printed
inference  guesses the formats that fit some inputs
"""
