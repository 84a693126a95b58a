"""The three grid problems, as tasks for the judge.

task        the task itself
inputs      from grids to the judge's text, and back
suite       the tests
checking    is this output right? `lines` reads the output for it
passes      the ways to make a failing grid smaller
suspects    the known mistakes that might explain a wrong output
hints       names one of those, once more runs have confirmed it
round_trip  judging by copy and paste, for a language that the page cannot run
"""
