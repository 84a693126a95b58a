"""From files to a Problem. Each format is one reader, and no test is read here.

reading        chooses the reader, and applies the user's settings
plain_folder   a plain folder, whose tests `layouts` pairs
package        an ICPC package, with `package_tests` and `config`
kilonova       a plain folder with points, as Romanian olympiads have
polygon        a Polygon package
testcase_ac    a folder of testcase.ac
exported       what `export` wrote of a problem of the user's
programs, ctd  the jury's programs, for every format
files          paths, small files, and the limits on size
"""
