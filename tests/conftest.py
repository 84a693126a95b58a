import os
import sys

# The tests expect English, whatever the language of the machine.
os.environ["LANGUAGE"] = "en"

# They start Gridwalk hundreds of times, and with no bytecode each start would compile it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
