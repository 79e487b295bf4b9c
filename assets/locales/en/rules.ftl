## The name of each kind of rule, and what it demands.

rule-boxes-sentence = Every row, column and box holds each digit once.
rule-jigsaw-sentence = Every row, column and outlined region holds each digit once.
rule-latin-sentence = Every row and column holds each digit once.
rule-region = region
rule-cage = killer cage
rule-cage-sentence = The digits in a dashed cage differ, and add up to the number in its corner if it has one.
rule-diagonal = diagonal
rule-diagonal-sentence = A marked diagonal holds each digit once.
rule-windoku = windoku
rule-windoku-sentence = Every shaded window holds each digit once.
rule-extra-region = extra region
rule-extra-region-sentence = Every shaded region holds each digit once.

## What to call one rule or house in a sentence.

rule-at = the { $rule } at { $cell }
house-region = region { $number }
house-window = window { $number }
house-falling-diagonal = the falling diagonal
house-rising-diagonal = the rising diagonal

## What the digits of a grid break.

clash-repeat = { $house } has more than one { $digit }.
clash-rule = These digits do not fit { $rule }.
clash-size = The grid is { $found }, but its rules are for { $size }.

## Why rules cannot hold. The caller may put a file's name in front.

rule-other-size = the grid is { $size }; only square grids from 4×4 to 16×16 are supported
rule-too-many = the puzzle has too many rules: the limit is { $most }
rule-not-a-cell = “{ $text }” is not a cell such as r1c2, or is named twice
rule-outside = { $rule } reaches { $cell }, which is outside the { $size } grid
rule-wrong-size = { $rule } needs { $count } cells, and has { $found }
rule-boxes-do-not-fit = boxes of { $rows }×{ $columns } cells do not fit the { $size } grid
rule-no-region = { $cell } is in no region
rule-regions-overlap = { $cell } is in two regions
rule-cages-overlap = { $cell } is in two cages
rule-cage-size = { $rule } has { $found } cells; a cage has from 1 to { $most }
rule-cage-sum = { $rule } cannot add up to { $number }: { $count ->
        [one] one cell holds from { $from } to { $to }
       *[other] { $count } different digits make from { $from } to { $to }
    }
rule-windoku-size = the { $size } grid has no boxes, so it cannot be a windoku

## Why a line in the notation of Interactive Sudoku Solver could not be read.

iss-too-long = the puzzle is too long: the limit is { $most } kB
iss-damaged = “{ $text }” is damaged or incomplete
iss-unknown = the rule “{ $name }” is not supported
iss-candidates = { $cell } is limited to several digits, and given candidates are not supported
iss-given-does-not-fit = the clue “{ $text }” does not fit the { $size } grid
iss-two-givens = { $cell } has two different clues
