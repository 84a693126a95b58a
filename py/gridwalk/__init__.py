"""Solvers for three contest grid problems: maze, lakes and cave.

Only the names in __all__ are public. Every submodule is private and may change in any release.
"""

from gridwalk.api import InputError, solve

__all__ = ["InputError", "solve"]
