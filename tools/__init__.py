"""The steps behind build.py. Standard library only."""
