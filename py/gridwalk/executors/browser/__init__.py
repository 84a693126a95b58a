"""The Python side of the page's executor: clang's builds, and the runner of Python programs."""
