print-title = Sudoku
print-solutions = Solutions
print-several = Several solutions
print-none = No solution
print-unchecked = Could not be checked
print-one-of-several = One of several solutions
print-maybe-others = There may be others

print-empty = There are no puzzles to print.
print-too-many = A booklet holds at most { $most } puzzles, and these are { $count }. Print them in parts.
print-cancelled = Printing was cancelled.
print-encoding = The file could not be made ({ $reason }). If a title has unusual characters, try without them.
