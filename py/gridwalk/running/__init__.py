"""The two ways to run a solution. They belong to the shells, and so do I/O.

scratch  the folder that one run gets
process  any program, for the command line
python   Python source inside this interpreter, for the page's sandbox
"""
