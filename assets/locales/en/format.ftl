## Why a file or a pasted text could not be read. The caller puts the file's name in front.

format-empty = it is empty
format-no-puzzle = no puzzle was found in it; a puzzle is nine rows of nine cells, or 81 cells on one line
format-folder = it is a folder, not a file
format-io = it could not be read: { $cause }
format-binary = it is a binary file, not text; if it is text in UTF-32, or in UTF-16 without a byte order mark, save it as UTF-8
format-picture = it is a picture, not text
format-packed = it is an archive, or an office file that is no spreadsheet; unpack it, or save it as a spreadsheet, CSV or plain text
format-document = it is a PDF or an office document; copy the puzzle out of it, or save it as .xlsx or plain text
format-lfs-pointer = it is a Git LFS pointer, not the data; fetch the real file with “git lfs pull”
format-line-too-long = line { $line } is too long: the limit is { $megabytes } MB
format-no-puzzle-for-long = reading stopped at line { $line }, after too much text without a puzzle
format-too-deep = line { $line } is nested too deeply: the limit is { $most } levels
format-unclosed = the bracket on line { $line } is never closed; the text may be cut off
format-too-large = it is too large for { $format }: the limit is { $megabytes } MB
format-xml-malformed = the XML is damaged or cut off at line { $line }
format-malformed = the brackets or quotes do not match at line { $line }
format-unclosed-quote = the quotation mark on line { $line } is never closed
format-out-of-step = reading stopped at line { $line }: further on a row seems to be missing or too many, which would shift the grids; put an empty line between grids
format-spreadsheet-damaged = the spreadsheet is damaged, or protected by a password
format-spreadsheet-too-large = it is too large for a spreadsheet: the limits are { $megabytes } MB, packed or unpacked, and { $cells } cells; save it as CSV

## Why one puzzle could not be read.

format-cell-count = line { $line } has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, expected { $expected }
format-row-count = the grid at line { $line } has { $found ->
        [one] 1 row
       *[other] { $found } rows
    }, expected 9
format-row-length = line { $line }: row { $row } has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, expected 9
format-not-a-cell = line { $line } has “{ $text }” where a digit from 1 to 9 or a blank should be
format-other-size = the grid at line { $line } is { $size }×{ $size }; only sizes from 4×4 to 16×16 are supported
format-not-classic-size = the grid at line { $line } is { $size }; only the size 9×9 is supported
format-not-of-size = the grid at line { $line } is { $size }, but its cells do not make a puzzle of that size
format-cut-or-small = line { $line } has { $found } cells, expected 81; if it is a { $side }×{ $side } puzzle, write it as { $side } rows
format-samurai = the puzzle at line { $line } is a samurai; grids that overlap are not supported
format-pencil-mark-puzzle = the pencil-mark puzzle at line { $line } is damaged; it needs 729 characters, nine for each cell, each its own digit or a dot
format-uneven = line { $line } has groups of uneven length, so it is unclear which 81 characters are the cells
format-ambiguous-spaces = the rows from line { $line } on are uneven, and spaces may be blanks or only separators; write each blank as a dot or 0
format-ambiguous-padding = it is unclear which empty rows or columns belong to the grid at line { $line }; write each blank as 0
format-counts-from-zero = the grid at line { $line } seems to use the digits 0 to 8; write it with 1 to 9
format-rounded = line { $line } holds a puzzle that a spreadsheet has rounded as a number; import that column as text
format-binary-line = line { $line } holds binary data
format-formula = line { $line } has the formula “{ $text }” with no stored value; open the file in a spreadsheet program and save it again
format-no-grid-in-record = the record at line { $line } holds no grid, unlike those around it
format-stray-moves = the moves from line { $line } on follow no grid
format-labels-for-clues = the first row or column of the grid at line { $line } seems to be labels, and then one is missing; write each blank as 0

## Links and games of other programs.

format-program-damaged = the { $program } game at line { $line } is damaged, cut off or of an unknown version
format-only-id = the { $program } link at line { $line } holds only an id and not the puzzle, and nothing is downloaded; open it and copy the long link from the page’s share or export menu with link shortening switched off, ask the setter for it, or paste a screenshot of the grid
format-link-too-large = the { $program } link at line { $line } holds far more data than a sudoku has
format-other-symbols = the puzzle at line { $line } uses the symbols “{ $symbols }”; only the digits 1 to 9 are supported
format-variant = the puzzle at line { $line } is a variant ({ $rules }); only the classic rules are supported
format-only-named = the puzzle at line { $line } is a variant ({ $rules }), and that rule is not given in a form that can be read
format-bad-rule = the rules of the puzzle at line { $line } cannot be used: { $cause }
format-rule-after-puzzles = a rule stands after the many puzzles that it is for, so they were read without it; move it before them
format-missing-rule-in-text = the puzzle at line { $line } does not have exactly one solution as a classic, so a rule is probably missing; its rules say: “{ $text }”
format-missing-rule-in-drawing = the puzzle at line { $line } does not have exactly one solution as a classic, so a rule is probably missing; it has shading or a drawing that this program does not understand
format-rule-diagonal = diagonal sudoku
format-rule-jigsaw = jigsaw sudoku
format-rule-killer = killer sudoku
format-rule-windoku = windoku
format-rule-no-boxes = no boxes
format-rule-other = the rule “{ $name }”

## Our own JSON format.

format-json-newer = it was saved in a newer format (version { $found }; this program reads version { $known }); update the program to open it
format-json-no-version = its “version” field is missing or is no known version
format-json-damaged = the puzzle at line { $line } is damaged: { $cause }
format-json-fields = “clues” is missing, or a field has the wrong type
format-json-rules = “rules” holds something that this program does not know ({ $cause })
format-json-drawings = it has too many drawings: the limit is { $most }
format-json-not-a-grid = “{ $field }” is not { $count } digits and dots
format-json-marks = “marks” holds something other than cells and their digits
format-json-entry-on-clue = { $cell } holds both a clue and an entry
format-json-wrong-solution = its solution does not solve its clues

## What had to be assumed.

format-assumed-single-candidates = This is a grid of candidates. Cells with a single digit were taken as clues.
format-assumed-padding = Some empty rows or columns could be part of the grid or lie outside it. Check that the digits are in the right places.
format-assumed-other-grids = Another grid stands beside this puzzle and is not its solution. It was left out.
format-assumed-labels = The first row or column counts from 1 to 9, and was taken as clues. If it is labels, the grid lacks a row or column.
format-assumed-spaces = The spaces in this line were taken as blanks.
format-assumed-boxes = The nine groups of cells were taken as boxes, since they break the rules as rows.
format-assumed-from-zero = The digits of this grid count from 0. Each was raised by one, so that 0 is 1 and F is G.
format-assumed-one-puzzle = These { $count } lines were read as one puzzle. If they are several, put empty lines between them.
format-assumed-notes = The pencil marks in this file are written in an unknown way, and were left out.
format-assumed-solutions-are-puzzles = This grid solves the one before it, or an earlier one. If every second line is such a solution, note that each line is read as a puzzle of its own.
format-two-sentences = { $first } { $second }

## A text or a drawing that came with a puzzle, and may hold a further rule.

unread-rules-text = Rules that stand only in words are not applied. The puzzle’s own rules say: “{ $text }”
unread-drawing = The puzzle came with shading or a drawing, which may stand for a further rule. No rule is taken from it.
unread-rules-named = These rules of the puzzle are not applied: { $names }.
rule-probably-missing = Solve and hints do not know all of this puzzle’s rules. A rule is probably missing, since those that were understood do not lead to its one solution.
