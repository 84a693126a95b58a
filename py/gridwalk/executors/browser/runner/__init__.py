"""Runs a Python program. The page's sandbox holds only this package, under the name `runner`.

So it imports nothing else of Gridwalk's, and imports its own modules by relative names. Jobs and
runs arrive and leave as plain data, with the fields that page/orders.py gives them.

scratch  the folder that one run gets; the command line uses it too
python   runs the program inside this interpreter as if it were a process of its own, using:
  process   its clock, its limits, and ending it early
  streams   its three standard streams
  stack     its recursion limit and its tracebacks
  threads   its threads, which run one after another
  system    what it may ask of a 64-bit Linux
  snapshot  undoing its changes to the interpreter, for the next run
"""
