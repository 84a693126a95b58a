"""Making and shrinking inputs. Nothing here knows a solution or a verdict.

format         the model of an input's format: it is guessed, and then parses and prints
shrinking      what "smaller" means, and the loop that runs the passes
text_passes    shrink an input of any format, with a validator as the guard
generator      gets inputs from a generator, and `recorder` records a Python generator's draws
record_passes  shrink a generated input by editing those draws
draft          writes a generator from sample inputs
grids          finds the grids in an input, to draw them
graphs         does the same for small trees and graphs
"""
