"""Executors build and run programs as the scheduler orders. They decide nothing."""
