## The program

app-name = Sudoku Calculator
language-name = English
close = Close
cancel = Cancel
cancelled = Cancelled
sentence = { $text }.
job-lost = Something went wrong inside the program. Your grid is unchanged.
no-window = Sudoku Calculator cannot open its window: { $cause }.
use-the-terminal = In a terminal, sudoku-cli does the same work without one. Try “sudoku-cli --help”.
no-display = there is no display to show it on
lost-display = Sudoku Calculator has lost its connection to the desktop. The grid will be there at the next start.
no-opengl = OpenGL 2 is not available
get-driver = Install or update the graphics driver. In a virtual machine, turn on 3D acceleration.
get-mesa-windows = Over Remote Desktop, or with no driver, put the OpenGL files of Mesa3D for Windows beside sudoku-calc.exe.
get-mesa-linux = Mesa draws without a graphics card; on Debian and Ubuntu its package is libgl1-mesa-dri.
no-library = a system library is missing or does not work ({ $detail })
whole-seconds = { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
whole-minutes = { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
large-number = { $amount }{ $thousands ->
        [1] {" "}thousand
        [2] {" "}million
        [3] {" "}billion
        [4] {" "}trillion
        [5] {" "}quadrillion
        [6] {" "}quintillion
        [7] {" "}sextillion
       *[0] {""}
    }
seconds = { $amount } seconds

## Menus

menu-file = File
menu-edit = Edit
menu-view = View
menu-help = Help
menu-recent = Open recent
menu-undone = Undone grids
summary-digits = { $count ->
        [one] { $clues }, 1 digit of your own
       *[other] { $clues }, { $count } digits of your own
    }
summary-named = { $name }: { $digits }
summary-file = The puzzles of { $name }
summary-collection = A collection that is in no file
menu-examples = Examples
menu-copy-as = Copy as
menu-generate = Generate
menu-engine = Engine
order-shortest = Hints follow the shortest route
order-simplest = Hints take the simplest step
menu-timeout = Give up after
action-new = New
action-open = Open…
action-save = Save
action-save-as = Save as…
action-save-one = Save this puzzle as…
action-solve-all = Solve all and save…
action-export = Export to print or share…
action-booklet = Make a PDF booklet…
action-quit = Quit
action-undo = Undo
action-redo = Redo
action-copy = Copy
action-paste = Paste
action-clear = Clear
action-restart = Clear all but the clues
action-enter-clues = Type clues
action-enter-digits = Type my own digits
action-enter-marks = Type pencil marks
action-automatic-marks = Automatic pencil marks
action-mark-clues = Mark which digits are clues
action-toggle-clues = Switch between clue and my digit
action-select-all = Select all cells
action-light-pairs = Light cells with two candidates
action-why = Why?
action-alternatives = What else is there?
action-solve = Solve
action-hint = Hint
action-steps = Show every step
action-check = Am I right so far?
action-reveal = Reveal the selected cell
action-previous = Previous puzzle
action-next = Next puzzle
action-go-to = Go to puzzle…
action-list = List of puzzles…
action-generate = More choices…
action-spare-clues = Show spare clues
action-minimise = Minimise
action-minimise-symmetric = Minimise, keeping the symmetry
action-add-clues = Add clues
action-compare = Compare engines
action-watch = Watch the search
action-techniques = Techniques
action-keys = Keys
action-about = About
action-back = Cancel, or close the panel
copy-line = One line
copy-grid = Text grid
copy-cells = Spreadsheet cells
copy-candidates = Candidate grid
copy-sudokuwiki = SudokuWiki link
copy-sudoku-coach = Sudoku.coach string
copy-hodoku = HoDoKu line
copied = Copied
copied-without-marks = Copied. This form cannot hold your pencil marks as they are.
clipboard-empty = The clipboard holds no text, picture or file.
clipboard-needs-reader = The clipboard holds no text. To paste a picture on this desktop, install the package wl-clipboard.
first-file-only = Only the first of the { $count } files is opened
pasted-the-same = That is the grid that you have here
cell-enter = My digit
cell-mark = Pencil mark
cell-colour = Colour
cell-colour-marks = Colour a mark
cell-colour-mark = Colour the { $digit }
cell-why-candidate = Why, or why not
colour-orange = orange circle
colour-blue = blue square
colour-green = green triangle
colour-yellow = yellow diamond
colour-pink = pink wedge
colour-violet = violet pentagon
colour-none = No colour
theme-system = System colours
theme-light = Light
theme-dark = Dark
language-system = System language
example-easy = An easy one
example-inkala = Inkala’s “world’s hardest” (2012)
example-escargot = AI Escargot
example-seventeen = Only 17 clues
example-typo = One with a typo in it

## The board and the digit pad

cell-name = { $first }, { $second }
content-blank = blank
content-clue = clue { $digit }
content-entry = your digit { $digit }
content-solved = solved { $digit }
content-proposed = proposed { $digit }
content-marks = pencil marks { $digits }
content-trial = trial digit { $digit }, number { $number }
content-coloured-mark = mark { $digit } { $colour }
lit-digit = { $digit } is lit
lit-pair = two candidates
flag-contradiction = contradiction
flag-duplicate = duplicate
flag-clash = part of the clash
flag-wrong = wrong
flag-lacking-notes = notes leave out the right digit
flag-doubtful = doubtful
flag-suspect = possible typo
flag-varies = differs in other solutions
flag-changed = changed
flag-spare = spare
flag-basis = part of this step
mode-clues = Clues
mode-entries = My digits
mode-marks = Pencil
pad-blank = Blank
pad-erase = Erase
pad-digit-left = { $digit }, { $count } left
refusal-past-end = That was one key more than the grid has cells. A key may have been pressed twice: check the rows against your source.
refusal-is-clue = That cell is a clue, which changes only while you type clues.
refusal-is-filled = That cell already has a digit.
refusal-ruled-out = There is already a { $digit } in that row, column or box.
refusal-no-such-mark = No selected cell has the mark { $digit }.
refusal-no-digit = Select a cell with a digit first.
light-a-digit = Light a digit first, to say which marks to colour.

## The verdict, and solving

verdict-empty = Type the clues
verdict-empty-help = Row by row, with Space for a blank. Or paste or open a puzzle, even a photo.
verdict-duplicate = { $count ->
        [2] Two
        [3] Three
       *[other] { $count }
    } { $digit }s in { $house }
verdict-unique = One solution
verdict-none = No solution
verdict-multiple = Several solutions
verdict-unknown = Could not tell
verdict-pending = Checking…
verdict-variant = This goes by the classic rules alone, without the puzzle’s own.
game-cells-left = { $count ->
        [one] 1 cell left
       *[other] { $count } cells left
    }
game-has-mistake = Your game has a mistake
game-detail = One solution · { $puzzle }
finished = You solved it
finished-by-hand = { $count ->
        [0] By hand, with no hints.
        [one] By hand, with 1 hint.
       *[other] By hand, with { $count } hints.
    }
clear-solution = Takes the solution away
clear-own-work = Takes away your digits, marks and colours. The clues stay.
clear-everything = Empties the grid
clue-count = { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
clues-and-rating = { $clues } · { $rating }
level-and-rating = { $level } ({ $rating })
clues-and-solutions = { $clues } · { $count } solutions
clues-and-estimate = { $clues } · About { $count } solutions
rating-help = Difficulty on Sudoku Explainer’s scale. Hardest step: { $technique }.
solving = Solving…
solved-in = Solved in { $time }
nothing-to-show = There is no solution to show
gave-up = The { $engine } engine gave up after { $after }. The Study menu has other engines and longer times.
gave-up-with-one = The { $engine } engine gave up after { $after }. It found this solution, but there may be others.
generating = Making a puzzle…
generating-many = Making puzzles…
new-none = No such puzzle turned up within a minute. It is very rare, or there is none.
new-too-few = Such puzzles are rare. Time ran out with { $found } of { $count } found.
new-stopped = { $count ->
        [one] 1 puzzle was found before you cancelled.
       *[other] { $found } puzzles were found before you cancelled.
    }
new-ready = { $count ->
        [one] Your new puzzle is ready.
       *[other] Your { $found } new puzzles are ready.
    }
new-set-aside = What was found is kept under File > Undone grids.
new-open-found = Open what was found
new-unsaved = The new puzzles are now open here. Save puts all of them in a file that keeps your games too.
spare-title = Spare clues
spare-some = { $count ->
        [one] The circled clue could go.
       *[other] Any one of the { $count } circled clues could go.
    }
spare-none = Every clue is needed.
spare-none-symmetric = No clue can go without breaking the symmetry.
spare-needs-one-solution = Only a puzzle with one solution can have spare clues.
clues-enough = The puzzle has one solution already.
clues-cannot-help = The grid has no solution, so more clues cannot help.
clues-added = { $count ->
        [one] Added 1 clue
       *[other] Added { $count } clues
    }
clues-removed = { $count ->
        [one] Removed 1 clue
       *[other] Removed { $count } clues
    }

## Typos, and several solutions

looking-for-typos = Looking for typos…
typos-title = Check against your source
typos-help = Only your source can tell whether a repair is right. Point at one to see it, and click to apply it.
typos-more = { $count } more…
typos-fewer = Show fewer
typos-again = Search again
clash = The { $count } circled clues cannot all be right.
clash-with-cause = { $cause }. { $clash }
clash-show = Show { $count } clues that clash
clash-hide = Hide the clash
wrong-moves-title = Where it may have gone wrong
marking-title = Which digits are clues?
marking-help = Click each digit that you filled in yourself, or press Space on it. Clues are bold, and your digits green.
marking-swap-help = If the clues are fewer, swap all and click those.
marking-done = Done
marking-swap = Swap all
solutions-exactly = This is one of { $count } solutions
solutions-about = This is one of about { $count } solutions
solutions-several = This is one of several solutions
counting = Counting…
counting-left = Counting: about { $time } left
count-all = Count them all
count-takes-long = That will take about { $time }.
solution-previous = Previous solution
solution-next = Next solution
solution-number = Solution { $number }
solutions-help = Digits with dots beneath differ between solutions.
solutions-certain = Show only what is certain
solutions-certain-help = Large digits are the same in every solution. Small ones are all that a cell can take.

## Hints, steps and checks

needs-one-solution = Hints and checks need a puzzle with exactly one solution. Check the clues first.
reveal-a-blank = Select a cell that is not a clue
thinking = Thinking…
hint-title = Where to look
hint-which-technique = Which technique?
hint-show-step = Show the step
hint-apply = Take this step
hint-remembered = Your notes are kept. The next hints know what this step ruled out.
reasons-more = { $count } more lines…
proof-help = Point at a line, or press ← and →, to see just that link.
hint-learn = Learn this technique
lessons-title = Techniques, from easy to hard
lessons-for-variants = For killers and other variants
lessons-switch-on = Use all in hints again ({ $count } off)
lesson-switched-off = { $technique } (off)
lesson-practise = Practise
lesson-use = Use in hints
lesson-example = The example on the board
practice-task = Find the next step here: { $technique }. Type the digit that it finds, or strike a mark that it rules out. Undo brings back your own puzzle.
legend-trial = A trial digit, numbered in order
legend-contradiction = Where it breaks down
legend-witness = Rules out the other choices
legend-held = Part of the pattern
legend-false = Taken as false in the reasoning
legend-fin = The pattern’s extra candidate
legend-set = Cells of one tint form one set
legend-colour = Candidates of one colour go together
legend-group = Places that count as one
legend-placed = The digit to enter
legend-eliminated = Ruled out
legend-strong = If not this, then that
legend-weak = If this, then not that
steps-title = Every step
step-place = Step { $number } of { $count }
step-previous = Previous step
step-next = Next step
steps-end = The end
steps-keep = Keep this solution
steps-play = Play from here
answer-take = { $count ->
        [one] Take this step
       *[other] Take all { $count } steps
    }
steps-unplanned = There was no time to plan a short route, so each step is the simplest.
alternative-place = Choice { $number } of { $count }
alternative-group = { $technique } ({ $count })
alternative-plain = { $effect }
alternative-unlocking = { $effect } → singles
wrong-remove = Remove it
wrong-remove-all = Remove all { $count } wrong digits
wrong-go-back = Go back to when all was right
steps-from-clues = Your own work has a mistake, so these steps start from the clues.
steps-one = { $number }. { $technique }
steps-singles = { $from }–{ $to }. Singles ({ $count })
check-done = Solved!
check-done-text = Every cell is filled, and every digit is right.
check-nothing = Nothing to check yet
check-nothing-text = You have not entered a digit of your own.
check-right = Right so far
check-right-text = { $count ->
        [one] 1 cell to go.
       *[other] { $count } cells to go.
    }
check-wrong = Something is wrong
check-some-digit = At least one of your digits is not in the solution.
check-some-mark = The right digit is missing from the pencil marks of at least one cell.
check-digits = { $count ->
        [one] 1 of your digits is wrong.
       *[other] { $count } of your digits are wrong.
    }
check-marks = { $count ->
        [one] The pencil marks of 1 cell lack the right digit.
       *[other] The pencil marks of { $count } cells lack the right digit.
    }
check-how-many = How many?
check-which = Show which
check-why = Why is it wrong?
check-notes = { $count ->
        [one] Your notes in 1 cell leave out the right digit. That matters only if you meant them to be complete.
       *[other] Your notes in { $count } cells leave out the right digit. That matters only if you meant them to be complete.
    }

## Engines

compare-title = The five engines
compare-gave-up = gave up
compare-guesses = { $count ->
        [one] 1 guess
       *[other] { $grouped } guesses
    }
compare-running = Running { $engine }…
compare-help = Each stops at two solutions. The bars are logarithmic. All but fast count forced digits as guesses too.
watch-title = Check, search, fill
watch-tally = { $placed } placed, { $back } taken back
watch-solved = The search has found a solution.
watch-failed = The search is over: there is no solution.
watch-pause = Pause
watch-play = Play
watch-step = Step
watch-speed = Speed: { $speed } a second
watch-help = The search takes the blank cell with the fewest digits left, tries each in turn, and backs up at a dead end.

## Pictures

review-picture = The picture, straightened
review-doubts = { $count ->
        [0] Compare the grid with the picture.
        [one] 1 cell was hard to read. Check it, and type over it if it is wrong.
       *[other] { $count } cells were hard to read. Check them, and type over any that are wrong.
    }
review-done = Looks right
review-corners = Move corners
corners-title = Point out the grid
corners-help = Drag the four rings to the corners of the grid, or Tab to one and use the arrow keys.
corners-read = Read the grid
corner-name = Corner { $number }

## Files

place = { $number } of { $count }
reading = Reading…
saving = Saving…
solving-all = Solving all…
exporting = Exporting…
saved = Saved { $name }
saved-digits-only = The file { $name } holds only the digits, so yours will open as clues, and without pencil marks. Save as .json to keep the whole game.
saved-grids-only = The file { $name } holds only the digits on show. Save as .json to keep names, games and the puzzles behind solutions.
old-file-kept = The old { $name } held something that the new one lacks, so it is kept as { $kept }.
booklet-renumbered = The booklet numbers its puzzles from 1, unlike the list.
open-as-in-booklet = Open them in its order
saved-all = { $count ->
        [one] Saved 1 puzzle to { $name }
       *[other] Saved { $number } puzzles to { $name }
    }
all-several = { $count ->
        [one] 1 puzzle may have other solutions than the one saved.
       *[other] { $count } puzzles may have other solutions than the ones saved.
    }
all-unsolved = { $count ->
        [one] 1 puzzle was saved unsolved: it has no solution, or time ran out.
       *[other] { $count } puzzles were saved unsolved: they have no solution, or time ran out.
    }
would-lose = Saving over { $name } would lose something, so choose a new name
open-failed = Could not open { $name }: { $cause }
paste-failed = Could not use what was pasted: { $cause }
save-failed = Could not save { $name }: { $cause }
about-file = In { $name }:
about-pasted = In what was pasted:
continues-game = This has all the clues of your puzzle, and more digits.
take-as-mine = Take those as my digits
open-digits = Open the digits all the same
game-back = Your game is back, as you left it.
games-back = { $count ->
        [one] Your game of puzzle { $number } is back, as you left it.
       *[other] Your { $count } games are back, as you left them.
    }
start-afresh = { $count ->
        [one] Start afresh
       *[other] Start them afresh
    }
drop-later-moves = Leave out my later moves
games-passed-over = { $count ->
        [one] This came with a game that differs from your own. Yours is under File > Undone grids.
       *[other] { $count } puzzles came with games that differ from your own. Yours are under File > Undone grids.
    }
play-mine = { $count ->
        [one] Go on with my game
       *[other] Go on with my games
    }
collection-gone = The file { $name } has changed or is gone, so its other puzzles cannot be shown. Any that you had worked on are under File > Undone grids.
collection-changed = The file { $name } no longer has every puzzle that you had open. Undo and File > Undone grids have the others.
records-skipped = { $count ->
        [one] 1 damaged record was skipped.
       *[other] { $count } damaged records were skipped.
    }
too-many-puzzles = it holds more than { $most } puzzles; sudoku-cli has no such limit
cause-not-found = there is no such file or folder
cause-no-permission = it is protected or read-only
cause-folder = it is a folder
cause-not-a-folder = part of its path is a file, not a folder
cause-in-use = another program has it open
cause-disk-full = the disk is full
cause-other = { $text }
recovery-failed = The grid cannot be kept for the next start: { $cause }. Save it before you quit.
settings-failed = The settings could not be saved: { $cause }.
set-aside = A file from the last run was damaged, and has been set aside as { $path }.

## Dialogs

title-open = Open a puzzle or a picture
title-save = Save the grid
title-save-all = Save all puzzles
title-save-selected = Save the selected puzzles
title-export = Export
no-dialog = This system has no file dialog. Installing a desktop portal or zenity gives it one.
dialog-failed = The system’s file dialog did not work, so please type the path.
dialog-ended = The file dialog closed with no file chosen.
choose-in-dialog = Choose the file in the dialog that has opened.
path-label = Path of the file
answer-open = Open
answer-save = Save
answer-type-path = Type the path instead
answer-replace = Replace
answer-go = Go
answer-export = Export…
replace-title = Replace the file?
replace-text = There is already a file named { $name }. If it holds anything that the new one lacks, it will be kept under another name.
changed-title = The file has changed
changed-text = The file { $name } is no longer what you opened or last saved. If you replace it, what it holds now will be kept under another name.
quitting-title = Still saving
quitting-text = The program will quit as soon as the file is written.
answer-quit-now = Quit without it
go-to-title = Go to a puzzle
go-to-label = Number, from 1 to { $count }
export-what = Grid
export-puzzle = The puzzle
export-solved = The solved grid
export-format = Format
export-paper = Paper
export-no-solution = the puzzle has no solution.
booklet-title = PDF booklet
booklet-source = Puzzles
booklet-open = The { $count } that are open
booklet-chosen = The { $count } from the list
booklet-new = New ones
booklet-per-page = To a page
booklet-heading = Title
booklet-solutions = Solutions at the back
booklet-too-many = A booklet holds at most { $most } puzzles.
generate-title = New puzzles
new-count = How many
new-count-wrong = Type a number from 1 to { $most }.
new-difficulty = Difficulty
by-level = By level
by-rating = By rating
by-technique = By technique
level-rising = Rising
new-technique = Technique
new-rating-wrong = Type a rating, or a range such as 6.5-7.2.
new-shape = Pattern
pattern-help = For a pattern of your own, first select its cells on the grid: click one, and { $key }+click the others.
shape-selected = The { $count } selected cells
shape-like-this = The cells of this grid’s clues ({ $count })
symmetry-half-turn = The same upside down
symmetry-quarter-turn = The same after a quarter turn
symmetry-left-right = Mirrored left and right
symmetry-top-bottom = Mirrored top and bottom
symmetry-both-mirrors = Mirrored both ways
symmetry-diagonal = Mirrored in the falling diagonal
symmetry-anti-diagonal = Mirrored in the rising diagonal
symmetry-none = No symmetry
list-title = Puzzles
list-any = Any
list-any-level = Any level
list-search = Search
list-distinct = Hide copies
list-distinct-help = Shows only the first of puzzles that are the same but for turning, shuffling bands and lines, or renaming digits.
list-all = { $count } puzzles
list-some = { $number } of { $count } puzzles
list-empty = No puzzle meets these filters.
list-unfilter = Show all
list-rating = Rating…
list-comparing = Looking for copies…
list-selected = { $count } selected
list-select-help = Tick some, or take all that are listed.
list-select-all = Select all that are listed
list-select-one = Select puzzle { $number }
list-select-none = Select none
list-save = Save…
list-solve = Solve and save…
list-booklet = Booklet…
list-sort-by = Sort by: { $column }
list-filter-by = Filter by: { $column }
list-filter-by-technique = Filter by a technique that the hints use
column-number = No.
column-name = Name
column-clues = Clues
column-verdict = Solutions
column-rating = Rating
column-level = Level
column-technique = Hardest step
column-stage = Progress
short-unique = One
short-multiple = Several
short-none = None
short-conflict = Duplicate
stage-new = Not started
stage-started = Started
stage-finished = Finished
key-digit = Enter the clue and move on
key-blank = Leave the cell blank and move on
key-enter = Go to the start of the next row
key-backspace = Take back the last cell typed
key-delete = Blank this cell
keys-playing = My digits and Pencil
keys-anywhere = In any mode
key-own-digit = Enter your digit, or toggle a mark
key-mark = Toggle a mark without changing mode
key-light = Light a digit and its marks
key-erase = Erase the digit, then the marks, then the colours
key-select = Select several cells
key-colour = Colour the selected cells
key-colour-mark = Colour their marks of the lit digit
key-cell-menu = The cell’s menu
key-proof = Walk through a proof
key-arrows = Move, or walk through the steps
key-tab = Go to the next control
key-menu = Go to the menus
about-title = Sudoku Calculator { $version }
about-text = Solves, checks and explains sudoku. It works offline.
about-credits = Licensed under MIT or Apache 2.0. The fonts are Inter and Noto Sans CJK, under the SIL Open Font License. Ratings follow the scale of Sudoku Explainer. The Chinese text is model-written.

## The size and the kind of a puzzle.

kind-sized = { $size } { $kind }
kind-both = { $first } { $second }
kind-classic = classic
kind-latin = Latin square
kind-killer = killer
kind-jigsaw = jigsaw
kind-diagonal = diagonal
kind-variant = variant
kind-sudoku-x = Diagonal (Sudoku X)
kind-regions = jigsaw regions
menu-size = Size
menu-boxes = Boxes
menu-numerals = Digits
menu-lines = Lines
menu-dots = Dots and signs
menu-cells = Cells
menu-outside = Clues outside the grid
menu-whole-grid = Rules for the whole grid
boxes-shape = { $rows } high, { $columns } wide
boxes-none = No boxes
copy-sudokupad = SudokuPad link
copy-iss = Interactive Sudoku Solver line
copy-ps = Killer string (PS)
cage-count = { $count ->
        [one] 1 cage
       *[other] { $count } cages
    }
only-for-classics = That works only on a classic 9×9 puzzle.
count-only-classics = So many solutions can be counted exactly only in a classic 9×9 puzzle.
search-gave-up = The search gave up after { $after }. The Study menu has longer times.
search-gave-up-with-one = The search gave up after { $after }. It found this solution, but there may be others.
refusal-against-rules = The rules do not allow a { $digit } there.
refusal-too-high = A { $size } grid has no { $digit }.
verdict-broken = A rule is broken
verdict-repeated = A digit is repeated
verdict-fault = A rule cannot hold
flag-breaks-rule = breaks a rule
content-cage = { $count ->
        [one] cage of { $number } in 1 cell
       *[other] cage of { $number } in { $count } cells
    } ({ $rule })
cage-title = { $count ->
        [one] { $number } in 1 cell
       *[other] { $number } in { $count } cells
    }
cage-nothing-fits = No combination fits the digits on the grid.
cage-more = And { $count } more.
add-missing-rule = Add this rule
typos-otherwise = If it has no such rule, check these

## A puzzle with rules that are only drawn or described.

rules-of-setter = The setter’s rules
rules-known = The program knows only these rules:
rules-known-plain = The program applies only the classic rules.
rules-no-others = It has no other rule
verdict-rules-unknown = A rule is probably missing
rules-unknown-help = Solve and hints do not know all of this puzzle’s rules. You can play it by hand, or add the rule from the menu at the top right.
rules-unknown-checked = Solve and hints do not know all of this puzzle’s rules. Your digits are checked against the setter’s solution.
nothing-to-check = Hints and checks do not know all of this puzzle’s rules, and it came with no solution.

## Drawing rules.

action-draw-rules = Draw cages and other rules
mode-rules = Rules
verdict-draw-rules = Draw the rules
verdict-draw-rules-help = Switch to Clues below to type any given digits.
verdict-draw-regions = Draw the regions
regions-done = { $number } of { $count } are done.
total-left = { $count ->
        [one] { $number } of { $total } is left, in 1 cell.
       *[other] { $number } of { $total } is left, in { $count } cells.
    }
total-right = The sums add up to { $total }, as they should.
total-wrong = The sums add up to { $number }, but the grid holds { $total }. Check them against your source.
how-cage = Drag over a cage, or use Shift and the arrows. Then type its sum.
how-region = Drag over a region, or use Shift and the arrows. Start inside a region to add cells to it.
how-path = Drag along the line from its start. Or press Space on each cell, and then Enter.
how-cells = Click or drag over the cells. Or press Space on each cell, and then Enter.
how-edge = Click the edge between two cells, or cross it with Shift and an arrow.
how-corner = Click the corner, or go to the cell above it on the left.
how-outside = Click a place beside the grid, or go there with the arrows. For a diagonal, click its first cell too, or use Shift and an arrow.
how-optional-number = If it has a number, type that first.
how-number = Then type the number, and press Enter.
how-digits = Then type the digits, and press Enter.
draw-typed = Typed: { $numbers }
draw-finish = Add
draw-remove = Remove
draw-possible = Show possible digits
place-outside = Outside the grid, { $place }
key-letter = Enter 10 to 16 in a large grid
key-draw = Draw over the cells
key-pick = Add this cell, or take it out
key-number = Type the sum or number
key-finish = Add the rule
key-take-back = Take back
key-remove-rule = Remove the rule here

## Playing a game.

menu-play = Play
menu-set = Set
menu-study = Study
menu-more-help = More help
menu-collection = This collection
or-play = Or play a new game…
action-new-game = New game…
action-next-game = Play the next puzzle
new-game-title = New game
new-game-kind = Kind
new-game-level = Level
answer-play = Start
timer = Time: { $time }
best-time = { $level }: your best without help is { $time }.
best-times = Your best times without help: { $times }.
level-and-time = { $level } { $time }
view-timer = Show the timer
view-fixed-marks = Pencil marks in fixed places
view-digit-first = Pick the digit first, then cells
mode-corners = Corner
mode-centre = Centre
action-enter-corners = Type corner marks
content-corners = corner marks { $digits }
key-corner = Toggle a mark in the corner
key-erase-digit = Erase your digit, and leave the marks
short-automatic = Marks
short-check = Check
action-fill-singles = Fill in the singles
no-singles = There is no single to fill in.
singles-filled = { $count ->
        [one] Filled in 1 cell
       *[other] Filled in { $count } cells
    }
action-mark-position = Mark this position
action-return-to-mark = Return to the marked position
position-marked = Marked. The Play menu takes you back here.
finished-one-of-several = Your grid keeps every rule. The clues have other solutions too.
practice-right = Right! That is the step: { $technique }.
practice-elsewhere = That is true, but it is not the step to find here: { $technique }. Keep looking, or press Hint.
practice-wrong = That is not right. Undo it and try again, or press Hint.
practice-another = Another one
steps-easy = { $from }–{ $to }. Easy steps ({ $count })
export-position = My game
export-hint = This hint
copied-without-digits = Copied. A SudokuPad link cannot hold your own digits.
solve-lacks-a-rule = Solve does not know all of this puzzle’s rules.
no-steps-without-rule = Hints need to know every rule of the puzzle. You can still check your digits, or reveal a cell.
level-help = The level goes by the hardest step that the puzzle needs: { $technique }.
hint-too-slow = No step was found in time. You can have the selected cell revealed instead.
