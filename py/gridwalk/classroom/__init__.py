"""A class of students, for both shells and any problem. In the order of the work:

files      opens folders and zips, and tells source code from the rest
students   says whose each file is, from the names that teachers and platforms give
projects   joins a main file and its headers or modules into one solution
solutions  makes of those a row for every student, and a list of what was skipped
marking    judges them side by side
table      the marks as a table, with what there is to say of the whole class
rows       the marks for programs: JSON and CSV; `spreadsheet` has them for a teacher
feedback   a page for each solution, with a `drawing` of the failing input and one of `file_names`
"""
