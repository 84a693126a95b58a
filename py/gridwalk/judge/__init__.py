"""Judges a program against a Problem. Nothing here does I/O, or knows a format or a grid.

solution  the program that is judged
outcome   one run of one test, with its verdict

The work, in order:

judge      builds the solution and runs the tests (`tester`), until one fails
diagnosis  confirms that failure, rules out a wrong set-up (`setups`), has the input shrunk
           (`shrinking`), and looks for the line or the mistake (`cpp_checks`)
findings   all that those two have learnt so far
wording    turns the findings into a report (`verdicts`), with its `marks`, `scoring` and `notes`

The problem's side of it:

jury       loads tests and finds answers, once for a whole class
checkers   whether an output is right (`comparison`), and whether an input is valid
           `own_checker` tests the problem's checker and runs it, by one of the `conventions`
references which reference to trust, and the time limit that they set
stream     more tests, from a generator; `search` takes them for as long as time allows

`trial` runs a solution once, on an input of the user's, and `queries` ask the jury about one.
`scheduler` carries out any of this work.
"""
