## Where a slip may be

diagnose-a-digit = { $digit ->
    [8] an 8
   *[other] a { $digit }
}
diagnose-digit = Check { $cell }: should the { $typed } be { $meant }?
diagnose-extra = Check { $cell }: should the { $typed } be there at all?
diagnose-digit-or-extra = Check { $cell }: should the { $typed } be { $meant }, or not be there at all?
diagnose-missing = Check { $cell }: is { $meant } missing?
diagnose-moved = Check { $cell }: does the { $digit } belong { $direction }?
diagnose-left = one cell to the left
diagnose-right = one cell to the right
diagnose-up = one cell higher
diagnose-down = one cell lower
diagnose-in-cell = in { $cell }
diagnose-swapped = Check { $cell } and { $other_cell }: should the { $digit } and the { $other } change places?
diagnose-skipped = Check from { $first } to { $last }: was a key skipped, so that the clues belong one cell further on?
diagnose-skipped-digit = Check from { $first } to { $last }: was { $lost } skipped, so that the clues belong one cell further on?
diagnose-doubled = Check from { $first } to { $last }: was there a key too many, so that the clues belong one cell back?
diagnose-doubled-digit = Check from { $first } to { $last }: was there a key too many, so that the clues belong one cell back and end with { $lost }?
diagnose-row-lower = Check { $cells }: { $count ->
    [1] does this clue
   *[other] do these clues
} belong one row lower?
diagnose-row-higher = Check { $cells }: { $count ->
    [1] does this clue
   *[other] do these clues
} belong one row higher?
diagnose-typed-over = { $question } Should { $cell } have { $lost } instead?
diagnose-typed-over-some = { $question } Does another clue belong there instead?
diagnose-two-slips = { $first } { $second }
diagnose-two-places = Check { $cells }: is there a slip in each place?

## Why there is no solution

diagnose-house-heading = { $kind ->
    [0] Row { $number }
    [1] Column { $number }
   *[2] Box { $number }
}
diagnose-duplicate = Two { $digit }s in { $house }
diagnose-no-place = { $house } has no place for { $digit }
diagnose-no-digit = No digit fits in { $cell }
diagnose-one-cell-in-house = In { $house }, the { $digit } and the { $other } can both go only in { $cell }
diagnose-one-cell = The { $digit } of { $house } and the { $other } of { $other_house } can both go only in { $cell }

## One solution, but suspicious

diagnose-almost-symmetric = The clues are almost symmetric: { $count ->
    [1] there is one
   *[other] there are clues
} in { $clues }, but none in { $blanks }. Check against your source.

## A search that did not end

diagnose-cancelled = The search was cancelled before the diagnosis was complete.
diagnose-timed-out = Time ran out before the diagnosis was complete.

## The command line's report

diagnose-unique = The puzzle has one solution.
diagnose-none = The puzzle has no solution.
diagnose-conflict = The puzzle has no solution: a digit stands twice in a row, column or box.
diagnose-unknown = It is not known how many solutions the puzzle has.
diagnose-solutions = The puzzle has { $count } solutions.
diagnose-solutions-at-least = The puzzle has at least { $count } solutions.
diagnose-differ-only-in = They differ only in { $cells }.
diagnose-differ-in = They differ in { $count } cells.
diagnose-one-of-them = One of them is { $solution }
diagnose-cause = { $cause }.
diagnose-clash = These clues cannot hold together: { $cells }.
diagnose-check-these = Check these places against your source, the likeliest first:
diagnose-no-slip = No small slip that explains this was found. Check the whole grid against your source.
diagnose-more = There are { $count } in all; --all lists them.
diagnose-try-erasing = Erasing the digits of any one of these leaves one solution, the likeliest first:
diagnose-or-a-typo = If all the digits are clues, check these places against your source, the likeliest first:

## A game with a wrong move in it

diagnose-probably-a-game = With so many digits, this is probably a game with a wrong move in it, not a mistyped puzzle.
diagnose-wrong-move = Was the { $digit } in { $cell } a wrong move?
diagnose-wrong-move-led-to = Was the { $digit } in { $cell } a wrong move? It would have led to the { $count ->
    [1] digit
   *[other] digits
} in { $others }.
diagnose-wrong-moves = Was the { $digit } in { $cell } a wrong move? The { $count ->
    [1] digit
   *[other] digits
} in { $others } would be wrong too.

## A rule that was not mentioned.

diagnose-missing-rule = A rule may be missing. With { $rules }, the puzzle has exactly one solution.
diagnose-both-diagonals = both diagonals (Sudoku X)
diagnose-windows = the shaded windows of a windoku

## A slip in the rules of a variant

diagnose-sum = Check { $rule }: should the { $typed } be { $meant }?
diagnose-swapped-sums = Check { $rule } and { $other_rule }: should the { $first } and the { $second } change places?
diagnose-joins = Check { $cell }: does it belong to { $area }?
diagnose-leaves = Check { $cell }: is it really part of { $area }?
diagnose-split = Check { $rule }: is there another cage in { $cells }, with the sum { $meant }?
diagnose-reversed = Check { $rule }: should it be the other way round?
diagnose-other-kind = Check { $rule }: does your source have the { $kind } instead?
diagnose-line-through = Check { $rule }: should it run through { $cells }?
diagnose-mark-between = Check { $rule }: does it belong between { $cells }?
diagnose-mark-at = Check { $rule }: does it belong at { $cells }?
diagnose-mark-outside = Check { $rule }: does it belong { $place }?
diagnose-missing-mark = Check { $cells }: did you leave out the { $kind } there?
diagnose-extra-mark = Check { $rule }: should it be there at all?

## A clash in a variant

diagnose-total = The sums add up to { $number }, but the grid holds { $total }
diagnose-clash-of-rules = These cannot hold together: { $parts }.
diagnose-rules-at = the { $rule } at each of { $cells }
diagnose-clash-of-regions = These regions have no solution, whatever the clues.
diagnose-clash-outlined = The rules inside the red outline cannot all be right.
diagnose-clash-outlined-and-circled = The circled clues and the rules inside the red outline cannot all be right.
diagnose-clash-show = Show what clashes
