"""A problem as files for another judge: the same bytes on every run, in every Python.

archive            files in memory, and a zip of them
flat               all the tests, as .in and .out files
own_problem        the tests of a user's own problem likewise, with its rules and its programs
package            the ICPC problem package, version "legacy"
statements         its statements, in LaTeX and as plain text
submissions        its right and wrong solutions
validator_folders  its validators: the modules that they hold, and the scripts that start them
validator_main     what a validator does when a judge runs it
module_sources     the source code of our own modules, to copy into a package
"""
