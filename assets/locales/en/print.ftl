print-title = Sudoku
print-solutions = Solutions
print-several = This puzzle has several solutions.
print-none = This puzzle has no solution.
print-unchecked = This puzzle took too long to check.
print-one-of-several = One of several solutions.
print-maybe-others = There may be other solutions.

print-empty = There are no puzzles to print.
print-too-many = A booklet holds at most { $most } puzzles, and these are { $count }. Print them in parts.
print-cancelled = Printing was cancelled.
print-encoding = The file could not be made ({ $reason }). If a title has unusual characters, try without them.
