"""The command line's executor: this machine's compilers and processes, in a sandbox."""
