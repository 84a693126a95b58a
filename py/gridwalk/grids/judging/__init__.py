"""The three grid problems, as the judge sees them.

problem     each as a Problem, with functions in place of the jury's programs
inputs      from the judge's text to grids
suite       the tests
checking    is this output right? `lines` reads the output for it
passes      the ways to make a failing grid smaller
suspects    the known mistakes that might explain a wrong output
hints       names one of those, once more runs have confirmed it
round_trip  judging by copy and paste, for a language that the page cannot run
"""
