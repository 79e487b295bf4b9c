## The name of each kind of rule, and what it demands.

rule-boxes-sentence = Every row, column and box holds each digit once.
rule-jigsaw-sentence = Every row, column and outlined region holds each digit once.
rule-latin-sentence = Every row and column holds each digit once.
rule-region = region
rule-cage = killer cage
rule-cage-sentence = The digits in a dashed cage differ, and add up to the number in its corner if it has one.
rule-falling-diagonal = falling diagonal
rule-rising-diagonal = rising diagonal
rule-diagonal-sentence = A marked diagonal holds each digit once.
rule-windoku = windoku
rule-windoku-sentence = Every shaded window holds each digit once.
rule-extra-region = extra region
rule-extra-region-sentence = Every shaded region holds each digit once.
rule-sum-cage = cage with repeats
rule-sum-cage-sentence = The digits in a cage with a solid outline add up to the number in its corner, and may repeat.
rule-thermometer = thermometer
rule-thermometer-sentence = Digits rise along a thermometer, from its bulb.
rule-slow-thermometer = slow thermometer
rule-slow-thermometer-sentence = Digits rise or stay the same along a dashed thermometer, from its bulb.
rule-arrow = arrow
rule-arrow-sentence = The digits along an arrow add up to the digit in its circle.
rule-pill-arrow = arrow with a pill
rule-pill-arrow-sentence = The digits along an arrow add up to the number in its pill, read from the left or from the top.
rule-white-dot = white dot
rule-white-dot-sentence = Two digits with a white dot between them differ by 1.
rule-white-dot-numbered = Two digits with a white dot between them differ by 1, or by the number in the dot.
rule-black-dot = black dot
rule-black-dot-sentence = Of two digits with a black dot between them, one is twice the other.
rule-some-dots = Not every dot that would fit is shown.
rule-black-dot-numbered = Of two digits with a black dot between them, one is twice the other, or as many times as the dot says.
rule-x = X
rule-x-sentence = Two digits with an X between them add up to 10.
rule-v = V
rule-v-sentence = Two digits with a V between them add up to 5.
rule-non-consecutive = non-consecutive rule
rule-non-consecutive-sentence = Digits that share an edge never differ by 1.
rule-all-white-dots = negative rule for white dots
rule-all-white-dots-sentence = Digits that share an edge with no dot do not differ by 1.
rule-all-black-dots = negative rule for black dots
rule-all-black-dots-sentence = Of two digits that share an edge with no dot, neither is twice the other.
rule-all-xv = negative rule for X and V
rule-all-xv-sentence = Digits that share an edge with no X or V add up to neither 5 nor 10.
rule-greater-than = greater-than sign
rule-greater-than-sentence = A sign between two cells points at the smaller digit.
rule-minimum = minimum cell
rule-minimum-sentence = A grey cell with signs that point in is lower than each neighbour that is not such a cell.
rule-maximum = maximum cell
rule-maximum-sentence = A grey cell with signs that point out is higher than each neighbour that is not such a cell.
rule-odd = odd cell
rule-odd-sentence = A grey circle holds an odd digit.
rule-even = even cell
rule-even-sentence = A grey square holds an even digit.
rule-given-candidates = list of given candidates
rule-given-candidates-sentence = A cell with small digits along its bottom edge holds one of them.
rule-quadruple = quadruple
rule-quadruple-sentence = Each digit in a circle on a corner stands in one of the four cells round it.
rule-clones = clone
rule-clones-sentence = Two shaded shapes with the same letter hold the same digits in the same places.
rule-whisper = whisper line
rule-whisper-sentence = Neighbours on a thin green line differ by at least 5, or by at least the small number at its start.
rule-renban = renban line
rule-renban-sentence = A wide purple line holds a run of consecutive digits, each once and in any order.
rule-palindrome = palindrome line
rule-palindrome-sentence = A grey line with a bar at each end reads the same from both ends.
rule-between = between line
rule-between-sentence = The digits on a plain line between two circles lie strictly between the digits in the circles.
rule-region-sum = region-sum line
rule-region-sum-sentence = The walls cut a double blue line into stretches that all have the same sum.
rule-entropic = entropic line
rule-entropic-sentence = Any three cells in a row on an orange line with long dashes hold a low, a middle and a high digit (1–3, 4–6 and 7–9 in a 9×9 grid).
rule-modular = modular line
rule-modular-sentence = Any three cells in a row on a teal line with short dashes leave different remainders when divided by 3; a small number at its start takes the place of three.
rule-zipper = zipper line
rule-zipper-sentence = On a thin purple line with a knot, cells equally far from the knot have one sum, which is the digit on the knot if it has one.
rule-lockout = lockout line
rule-lockout-sentence = The digits in two joined diamonds differ by at least 4, or by at least the small number beside one, and the digits on their line are below both or above both.
rule-double-arrow = double arrow
rule-double-arrow-sentence = The digits on a line with two arrowheads add up to the same as the digits in its two circles.
rule-little-killer = little killer clue
rule-little-killer-sentence = A number with an arrow outside the grid is the sum of the diagonal that it points along, where digits may repeat.
rule-sandwich = sandwich clue
rule-sandwich-sentence = A plain number outside the grid is the sum of the digits between the 1 and the highest digit of its row or column.
rule-x-sum = X-sum clue
rule-x-sum-sentence = A circled number outside the grid is the sum of the nearest X digits, where X is the very nearest.
rule-skyscraper = skyscraper clue
rule-skyscraper-sentence = A boxed number outside the grid counts the digits, seen from there, that are higher than all before them.
rule-column-index = column index
rule-column-index-sentence = The digit in an underlined red cell names the column where its row holds the number of the red cell’s column.
rule-row-index = row index
rule-row-index-sentence = The digit in a blue cell with a bar at its side names the row where its column holds the number of the blue cell’s row.
rule-anti-knight = anti-knight rule
rule-anti-knight-sentence = Equal digits are never a knight’s move apart.
rule-anti-king = anti-king rule
rule-anti-king-sentence = Equal digits never touch, even at a corner.
rule-disjoint-groups = rule of disjoint groups
rule-disjoint-groups-sentence = Cells at the same place in their boxes hold different digits.

## What to call one rule or house in a sentence.

rule-at = the { $rule } at { $cell }
rule-beside = the { $rule } { $place }
rule-pointing-at = the { $rule } that points at { $cell }
outside-above = above column { $number }
outside-below = below column { $number }
outside-left = left of row { $number }
outside-right = right of row { $number }
outside-corner = at the corner by { $cell }
house-region = region { $number }
house-window = window { $number }
rule-the = the { $rule }
house-group = disjoint group { $number }

## What the digits of a grid break.

clash-repeat = { $house } has more than one { $digit }
clash-rule = These digits do not fit { $rule }
clash-size = The grid is { $found }, but its rules are for { $size }

## Why rules cannot hold. The caller may put a file's name in front.

rule-other-size = the grid is { $size }; only square grids from 4×4 to 16×16 are supported
rule-too-many = the puzzle has too many rules: the limit is { $most }
rule-not-a-cell = “{ $text }” is not a cell such as r1c2
rule-outside = { $rule } reaches { $cell }, which is outside the { $size } grid
rule-wrong-size = { $rule } needs { $count } cells, and has { $found }
rule-boxes-do-not-fit = boxes of { $rows }×{ $columns } cells do not fit the { $size } grid
rule-no-region = { $cell } is in no region
rule-regions-overlap = { $cell } is in two regions
rule-cage-size = { $rule } has { $found } cells; a cage has from 1 to { $most }
rule-cage-sum = { $rule } cannot add up to { $number }: { $count ->
        [one] one cell holds from { $from } to { $to }
       *[other] { $count } different digits make from { $from } to { $to }
    }
rule-windoku-size = the { $size } grid has no boxes, so it cannot be a windoku
rule-too-many-demands = the rules are too long: the limit is { $most } sums and pairs of cells
rule-wrong-cells = “{ $text }” names a cell twice, or has the wrong number of cells
rule-impossible = no digits can fit { $rule }
rule-length = { $rule } needs from { $from } to { $to } cells, and has { $found }
rule-not-adjacent = { $rule } joins cells that share no edge
rule-arrow-shape = { $rule } needs a shaft, and a bulb of one to three cells that run right or down
rule-needs-boxes = { $rule } needs a grid with boxes
rule-misses-grid = { $rule } does not stand beside the grid and look into it

## What a tool needs from the setter.

tool-needs-path = Draw a line through two or more cells.
tool-needs-cells = Choose one or more cells.
tool-needs-edge = Choose two cells that share an edge.
tool-needs-corner = Choose a corner where four cells meet.
tool-needs-place = Choose a place beside the grid.
tool-needs-slant = Choose the first cell of the diagonal too.
tool-needs-two-shapes = Choose the cells of two shapes that are alike.
tool-needs-number = Type one number.
tool-takes-no-number = This rule takes no number.
tool-needs-digits = Type one or more digits from 1 to { $most }.

## Why a line in the notation of Interactive Sudoku Solver could not be read.

iss-too-long = the puzzle is too long: the limit is { $most } kB
iss-damaged = “{ $text }” is damaged or incomplete
iss-unknown = the rule “{ $name }” is not supported
iss-given-does-not-fit = the clue “{ $text }” does not fit the { $size } grid
iss-two-givens = { $cell } has two different clues

## What one rule demands of some of its cells, as a hint says it.

demand-cage = { $count ->
        [1] The cage at { $cell } is a single cell with the sum { $number }.
       *[other] The cage at { $cell } adds up to { $number } in { $count } cells.
    }
demand-sum-cage = The digits in { $cells } add up to { $number }, and may repeat.
demand-arrow = The arrow makes { $length ->
        [1] the digit in { $cells } equal to
       *[other] { $cells } add up to
    } { $count ->
        [1] the digit in its circle, { $bulb }.
       *[other] the number in its pill, { $bulb }.
    }
demand-between = On the between line, { $cells } must lie strictly between the circles, { $ends }.
demand-clones = The cells { $cells } are clones, so they hold the same digit.
demand-entropic = An entropic line takes low, middle and high digits in turn, so { $cells } are { $classes ->
        [same] from the same third
       *[different] from different thirds
    } of the digits.
demand-modular = A modular line takes the remainders in turn, so { $cells } leave { $classes ->
        [same] the same remainder
       *[different] different remainders
    } when divided by { $number }.
demand-white-dot = The white dot between { $cells } makes them differ by { $number }.
demand-black-dot = The black dot between { $cells } makes one of them { $number ->
        [2] twice
       *[other] { $number } times
    } the other.
demand-double-arrow = The double arrow gives { $cells } the same sum as its circles, { $ends }.
demand-maximum = As a maximum cell, { $first } is higher than its neighbour { $second }.
demand-minimum = As a minimum cell, { $first } is lower than its neighbour { $second }.
demand-greater-than = The sign says that { $first } is higher than { $second }.
demand-index = The index cell { $first } says where the { $own } stands. It is { $place } if { $second } is { $own }, and only then.
demand-little-killer = The little killer clue makes { $cells } add up to { $number }.
demand-lockout = The diamonds, { $ends }, differ by at least { $number }.{ $count ->
        [0] {""}
       *[other] {" "}On their line, { $cells } must be below both or above both.
    }
demand-non-consecutive = The neighbours { $cells } cannot differ by 1.
demand-no-white-dot = There is no dot between { $cells }, so they do not differ by 1.
demand-no-black-dot = There is no dot between { $cells }, so neither is twice the other.
demand-no-xv = There is no X or V between { $cells }, so they add up to neither 5 nor 10.
demand-palindrome = The palindrome reads the same from both ends, so { $cells } hold the same digit.
demand-quadruple = The circle on their corner puts { $digits } among { $cells }.
demand-region-sum = The region-sum line has the same sum in each box, so the two stretches of { $cells } have equal sums.
demand-renban = The renban line gives { $cells } a run of { $count } consecutive digits.
demand-sandwich = By the sandwich clue, the digits between the 1 and the { $highest } of { $line } add up to { $number }. Try each place for those two.
demand-skyscraper = Seen from { $cell }, { $line } has { $count ->
        [1] just one digit that is
       *[other] { $count } digits that are
    } higher than all before.
demand-x-sum = The digit in { $cell } says how many digits of { $line }, counted from there, add up to { $number }.
demand-slow-thermometer = Along the slow thermometer, { $second } is at least as high as { $first }.
demand-thermometer = Along the thermometer, { $second } is higher than { $first }.
demand-whisper = As neighbours on a whisper line, { $cells } differ by at least { $number }.
demand-x = The X between { $cells } makes them add up to 10.
demand-v = The V between { $cells } makes them add up to 5.
demand-zipper = On the zipper line, { $cells } are equally far from the middle, so their sum is that of the middle, { $middle }.
