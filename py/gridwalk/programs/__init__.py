"""Programs, and how to ask for them to be built and run. Nothing here knows a problem.

languages, program   what a program is
requests             what an executor is asked, and what it replies
steps                how code that needs programs is written, and runs side by side
building, endings    why a build or a run failed, in words
libraries            which one a program lacks, and those that the user supplies
logs, sanitizers     the line that a compiler, an interpreter or a sanitizer blames
jury                 the jury's programs, whose failure is never the student's
"""
