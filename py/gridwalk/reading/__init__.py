"""Text to grids, with positioned errors and notes. No problem's rules are known here.

decode  decoding, source: bytes -> text -> plain ASCII that keeps its positions
scan    scanner: words, lines and rows, and what the next few lines look like
guess   openings, layouts, labels: the hypotheses. marks: what stands between the grids
        glimpse: a look to tell the problem by
parse   parser: the cases under one hypothesis. faults: what to blame if a grid fails
strict  strict: what a setter's file may not do. writing: grids -> text

gridwalk.loading ranks what the hypotheses lead to. The exported validators run these modules on
Python 3.9, so they use no newer syntax.
"""
