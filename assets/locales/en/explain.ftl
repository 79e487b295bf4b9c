## Levels

explain-level-easy = Easy
explain-level-medium = Medium
explain-level-hard = Hard
explain-level-expert = Expert
explain-level-extreme = Extreme

## Why there is no step

explain-stop-solved = The puzzle is solved.
explain-stop-no-solution = The clues have no solution, so no step can lead to one. Check the clues first.
explain-stop-wrong-digits =
    { $count ->
        [1] One of your digits is wrong. Correct it first.
       *[other] { $count } of your digits are wrong. Correct them first.
    }
explain-stop-wrong-candidates =
    { $count ->
        [1] In one cell the right digit is missing from the candidates. Put it back first.
       *[other] In { $count } cells the right digit is missing from the candidates. Put them back first.
    }
explain-stop-dead-end = The clues have several solutions, but none of them fits what you have entered. Take something back.
explain-mistakes = Look at { $cells }.
explain-stop-several-solutions = This grid has more than one solution, and nothing more is certain: any further step would be a guess.
explain-stop-timeout = The search for the next step was stopped before it found one.
explain-stop-not-classic = Hints are only for classic 9×9 puzzles.

## Shared phrases

explain-notation = r3c5 means row 3, column 5. Boxes are numbered in reading order. Two cells see each other if they share a row, column or box.
explain-idea = { $name }. { $idea }
explain-titled = { $name }: { $text }
explain-group = { $name } ({ $count }):
explain-why-and-remove = { $why } Remove { $removals }.
explain-removal = { $digits } from { $cells }
explain-two-phrases = { $first }; { $second }
explain-digit-in-cell = { $digit } in { $cell }
explain-cell-in = the cell in { $house }
explain-cell-introduced = { $short } ({ $cell })
explain-listed-row = { $number }
explain-listed-column = { $number }
explain-listed-box = { $number }
explain-rows = rows { $list }
explain-columns = columns { $list }
explain-boxes = boxes { $list }

## Where to look

explain-look-house = Look at { $house }.
explain-look-digit = Look at the places for { $digit } all over the grid.
explain-look-digit-in = Look at the places for { $digit } in { $houses }.
explain-look-chain = Follow the consequences of the candidates in { $cell }.
explain-look-grave = Look for the few blanks that have more than two candidates.

## Patterns

explain-full-house = The only blank left in { $house } is { $cell }, and the only digit missing there is { $digit }.
explain-hidden-single =
    In { $house } only { $cell } can take { $digit ->
        [8] an
       *[other] a
    } { $digit }, because { $because }.
explain-because-last-blank = it is the last blank there
explain-because-blocked =
    { $count ->
        [1] the { $digit } already in { $houses } rules out every other blank
       *[other] the { $digit }s already in { $houses } rule out every other blank
    }
explain-because-struck = { $digit } was removed earlier from { $cells }
explain-because-blocked-and-struck =
    { $digit } was removed earlier from { $cells }, and { $count ->
        [1] the { $digit } already in { $houses } rules
       *[other] the { $digit }s already in { $houses } rule
    } out the rest
explain-naked-single = The cell in { $cell } can only be { $digit }, because each of the other eight digits already stands in its row, column or box.
explain-naked-single-struck =
    The cell in { $cell } can only be { $digit }, because { $struck } { $count ->
        [1] was
       *[other] were
    } removed from it earlier, and any other digit already stands in its row, column or box.
explain-locked = In { $base }, the digit { $digit } can only go in { $cells }. Whichever it is, it lies in { $cover }, so no other cell of { $cover } can be { $digit }.
explain-direct-locked = In { $base }, the digit { $digit } can only go in { $cells }, so no other cell of { $cover } can be { $digit }. That leaves one place for { $digit } in { $house }: { $cell }.
explain-naked-subset =
    In { $house }, the cells { $cells } can only be { $digits }. Between them they use up { $count ->
        [2] both
        [3] all three
       *[other] all four
    } digits, so no other cell of { $house } can take one.
explain-hidden-subset = In { $house }, the digits { $digits } can only go in { $cells }. They fill those cells, which leaves no room there for any other digit.
explain-direct-subset = In { $house }, the digits { $digits } can only go in { $cells }, so they fill those cells. That leaves one place for { $digit } in { $house }: { $cell }.
explain-fish =
    In { $base }, the digit { $digit } can only go in { $cover }. { $by ->
        [rows] Each of these rows needs it, and each in a different column.
       *[columns] Each of these columns needs it, and each in a different row.
    } That gives { $cover } their { $digit }s, so no other cell in them can be { $digit }.
explain-finned-fish = In { $base }, the digit { $digit } can only go in { $cover }, or else in { $fins }, called the fin. Either the fin holds the { $digit }, or { $base } give { $cover } their { $digit }s. Both ways, no other cell of { $cover } in the fin's box can be { $digit }.
explain-two-strong-links = In { $first }, the digit { $digit } goes in { $first_near } or { $first_far }. In { $second }, it goes in { $second_near } or { $second_far }. Since { $first_near } and { $second_near } share { $joint }, they cannot both be { $digit }, so { $first_far } or { $second_far } is. A cell that sees both of those cannot be { $digit }.
explain-empty-rectangle = In { $block }, the digit { $digit } can only go in { $near_arm } or { $far_arm }. If { $cell } were { $digit }, it would block { $near_arm } and rule out { $near }. Then { $line } would have its { $digit } in { $far }, which blocks { $far_arm }, and { $block } would have no place for { $digit }.
explain-wing = The cell { $pivot } is { $digits }. If it is { $x }, then { $first } is { $z }. If it is { $y }, then { $second } is { $z }.
explain-xy-wing = { $cases } Either way, a cell that sees both { $first } and { $second } cannot be { $z }.
explain-xyz-wing = { $cases } So one of the three cells is { $z }, and a cell that sees them all cannot be.
explain-w-wing = The cells { $first } and { $second } can each only be { $digits }. If both were { $x }, they would rule out { $near } and { $far }, the only places for { $x } in { $house }. So one of them is { $z }, and a cell that sees both cannot be.
explain-unique = If { $cells } held only { $digits }, the two digits could be swapped there and the puzzle would have two solutions. It has one, so one of these cells takes another digit. { $escape }
explain-unique-one-cell = Only { $cell } can.
explain-unique-hidden = So at most one of { $cells } is { $pair }. The only other room in { $house } for the digits { $digits } is { $partners }, and they need all of it.
explain-unique-locked = Only { $cells } can. Whichever does, the other must be the { $digit } of { $house }, so neither is { $other }.
explain-unique-opposite = Only { $cells } can. But in { $lines }, the digit { $digit } fits only in these four cells, so if one of the two were { $digit }, both would be. So neither is.
explain-extra-digit = That means { $cells } is { $digit }, and a cell that sees every one of those cannot be.
explain-extra-subset = That means { $cells } is { $extras }. Together with { $partners }, it uses up { $digits } in { $house }.
explain-grave = Without { $extras }, every blank would have two candidates, and every missing digit two places in each row, column and box. Such a grid has no solution or several, but this puzzle has exactly one. { $escape }
explain-grave-one-cell = So { $cell } is { $digits }.
explain-grave-locked = So { $cells } takes its extra candidate. They are the only places for { $digit } in { $house }, so the other is { $digit }, and neither can be anything else.
explain-hidden-rectangle = If { $cells } held only { $digits }, the two digits could be swapped there and the puzzle would have two solutions. In { $row } and { $column }, the digit { $digit } fits only in these cells. So if { $corner } were { $other }, the two corners next to it would be { $digit }, and { $pair } would be { $other }, which is just that pattern.
explain-avoidable-rectangle = The { $placed } are not clues. With { $rest }, the two digits could be swapped in these four cells, and the puzzle would have two solutions. { $escape }
explain-remote-pair = These cells can each only be { $digits }, so two of them that see each other must differ. Going from one to the next, colour { $orange } orange and { $blue } blue. One colour takes the one digit and the other colour the other, so a cell that sees both colours can take neither.
explain-colours = Wherever a row, column or box has just two places for { $digit }, give them opposite colours: { $orange } are orange, and { $blue } blue. Either all the orange cells are { $digit }, or all the blue ones.
explain-colour-trap = { $colours } So a cell that sees both colours cannot be { $digit }.
explain-colour-wrap = { $colours } But { $clash } are both orange and see each other, so no orange cell is { $digit }.
explain-more-colours = { $colours } The same goes for green in { $green }, and yellow in { $yellow }. Orange and green cannot both be right, since { $first } sees { $second }.
explain-multi-trap = { $colours } So blue or yellow is, and a cell that sees both of those colours cannot be { $digit }.
explain-multi-wrap = { $colours } Nor can orange and yellow, since { $first } sees { $second }. So no orange cell is { $digit }.
explain-mixed-fish = Each of { $base } needs its own { $digit }, and it can only come from { $cover }, which are just as many. So all of those get their { $digit } there, and no other cell in them can be { $digit }.
explain-finned-mixed-fish = Either { $fins }, called the fin, is { $digit }. Or each of { $base } needs its own { $digit }, and it can only come from { $cover }, which are just as many. Both ways, no other cell of those that sees the whole fin can be { $digit }.
explain-bent-set = The four cells { $cells } have only { $digits } between them. Each of { $others } can fill just one, because the cells that have it see each other. So at least one cell is { $z }, and a cell that sees all their places for { $z } cannot be.
explain-set = { $cells } with { $digits }
explain-two-sets = Two sets of cells each have one digit more than they have cells, and so can spare just one: { $first }, and { $second }.
explain-sets-linked-once = { $sets } Their places for { $x } all see each other, so one set has to spare { $x }. That set needs its { $z }, and a cell that sees every { $z } of both sets cannot be { $z }.
explain-sets-linked-twice = { $sets } Each of { $digits } can go in only one set, since its places all see each other. So each set takes one of the two, and all of its other digits. A cell cannot take one of the two if it sees all its places in both sets, nor another digit if it sees all its places in one.
explain-sector = { $digits } in { $house }
explain-locked-sectors = The { $count } cells { $cells } can only be filled with these: { $sectors }. Each of those can be used once, and there are just { $count }, so all are needed. A cell that sees all the places for one of them cannot take that digit.
explain-tridagon = The twelve cells { $cells } lie on a diagonal in each of four boxes, and one diagonal slants against the other three. However { $digits } are put into three of the boxes, they clash in the fourth, so one of the cells takes another digit. { $escape }
explain-guardians = That means { $guardians }.
explain-aligned = Try every way to fill { $cells }. Some tries leave another cell with no digit at all, and a candidate is wrong if every try with it fails.
explain-line-emptied = With { $filling }, nothing is left for { $cell }.

## Chains

explain-contradiction-true = Putting { $digit } in { $cell } leads to a contradiction.
explain-contradiction-false = Keeping { $digit } out of { $cell } leads to a contradiction, so it goes there.
explain-trial = Try { $digit } in { $cell }. Every way of going on from there ends in a contradiction.
explain-either-way = The cell { $cell } is either { $digit } or not.
explain-every-digit = The cell { $cell } is { $digits }.
explain-every-place = In { $house }, the digit { $digit } goes in { $cells }.
explain-every-case = { $cases } In every case it follows that { $claim }.
explain-every-case-or-fails = { $cases } Every case either fails or shows that { $claim }.
explain-chain = The links show that { $first }, or else { $last }. A candidate that clashes with both is wrong.
explain-chain-returns = If { $off }, the links show that { $on } after all. So it holds either way.
explain-loop = The links form a loop, so either they all hold as they are told, or they all run the other way. A candidate that survives neither is wrong.
explain-blossom = The cell { $stem } is { $digits }. Each case puts the digit { $z } in some other cells, and a cell that sees all of those cannot be { $z }.
explain-cycle = { $cases } These are the two ways to fill a loop of candidates, and a candidate that survives neither is wrong.

## The lines of a chain

explain-is = { $cell } is { $digit }
explain-is-not = { $cell } is not { $digit }
explain-are-not = { $cells } are not { $digit }
explain-ground-cell = it has no other candidate
explain-ground-house = { $house } has no other place for { $digit }
explain-ground-set = the cells { $cells } are left with just { $digits }, and need them all
explain-line-first-link = If { $off }, then { $on }: { $because }.
explain-line-link = If { $given }, then { $off }, so { $on }: { $because }.
explain-given-nothing = as the grid stands
explain-given-digits = with { $digits }
explain-given-removed = without { $removed }
explain-given-both = with { $digits }, and without { $removed }
explain-line-suppose = Suppose { $claim }.
explain-line-last-place = Then { $claim }: { $given }, { $house } has no other place for { $digit }.
explain-line-last-digit = Then { $claim }: { $given }, it has no other candidate.
explain-line-pattern = Now, { $given }, { $pattern }. That rules out { $struck }.
explain-inner-locked = the { $digit } of { $base } can only go in { $cover }
explain-inner-hidden-pair = the { $digits } of { $house } can only go in { $cells }
explain-inner-naked-pair = the cells { $cells } use up the { $digits } of { $house }
explain-inner-x-wing = the { $digit }s of { $base } can only go in { $cover }, an X-wing
explain-line-rules-out = The { $digit } in { $cell } rules out { $struck }.
explain-line-refuted = That try failed, so { $claim }.
explain-line-no-digit = That is a contradiction: { $given }, no digit is left for { $cell }.
explain-line-no-place = That is a contradiction: { $given }, { $house } has no place for { $digit }.
explain-line-repeated = That is a contradiction: { $house } already has its { $digit } in { $cell }.

## Questions

explain-answer = So { $claim }.
explain-answer-wrong = So the { $digit } in { $cell } is wrong.
explain-answer-clue = The { $digit } in { $cell } is a clue.
explain-answer-seen = { $claim }, because { $house } already has its { $digit } in { $cell }.
explain-answer-struck = The { $digit } has already been removed from { $cell }, and rightly so.
explain-unlocks = That gives { $singles }.
explain-finishes = After it, singles solve the rest.
explain-unlocks-and-finishes = That gives { $singles }, and singles solve the rest.
explain-not-planned = There was no time to plan a short route, so each step is the simplest at its turn.

## Techniques

explain-name-full-house = Full house
explain-idea-full-house = A row, column or box has only one blank left.
explain-name-hidden-single = Hidden single
explain-idea-hidden-single = A digit has only one place left in a row, column or box.
explain-name-direct-pointing = Direct pointing
explain-idea-direct-pointing = A digit's places in a box lie on one line, which leaves it a single place in another box.
explain-name-direct-claiming = Direct claiming
explain-idea-direct-claiming = A digit's places in a line lie in one box, which leaves it a single place in another line.
explain-name-direct-hidden-pair = Direct hidden pair
explain-idea-direct-hidden-pair = Two digits need the same two cells, which leaves a third digit a single place.
explain-name-naked-single = Naked single
explain-idea-naked-single = A cell has only one digit left that it can take.
explain-name-direct-hidden-triple = Direct hidden triple
explain-idea-direct-hidden-triple = Three digits need the same three cells, which leaves a fourth digit a single place.
explain-name-pointing = Pointing
explain-idea-pointing = A digit's places in a box lie on one line, so it cannot be anywhere else on that line.
explain-name-claiming = Claiming
explain-idea-claiming = A digit's places in a row or column lie in one box, so it cannot be anywhere else in that box.
explain-name-naked-pair = Naked pair
explain-idea-naked-pair = Two cells of a row, column or box can take only the same two digits, so they use those up.
explain-name-x-wing = X-wing
explain-idea-x-wing = In two lines a digit fits only at the corners of a rectangle, so the two lines across get it there.
explain-name-hidden-pair = Hidden pair
explain-idea-hidden-pair = Two digits fit only in the same two cells of a row, column or box, so nothing else goes there.
explain-name-naked-triple = Naked triple
explain-idea-naked-triple = Three cells of a row, column or box have only three digits between them, so they use those up.
explain-name-swordfish = Swordfish
explain-idea-swordfish = In three lines a digit fits only where three other lines cross them, so those get it there.
explain-name-hidden-triple = Hidden triple
explain-idea-hidden-triple = Three digits fit only in the same three cells of a row, column or box, so nothing else goes there.
explain-name-skyscraper = Skyscraper
explain-idea-skyscraper = A digit has two places in each of two parallel lines. One place of each is on a shared line, so one of the other two holds the digit.
explain-name-two-string-kite = Two-string kite
explain-idea-two-string-kite = A digit has two places in a row and two in a column. One place of each is in a shared box, so one of the other two holds the digit.
explain-name-xy-wing = XY-wing
explain-idea-xy-wing = Whichever of its two digits a cell takes, one of two cells that it sees becomes the same third digit.
explain-name-xyz-wing = XYZ-wing
explain-idea-xyz-wing = A cell with three candidates sees two cells with two, and one of the three must take the digit that they share.
explain-name-w-wing = W-wing
explain-idea-w-wing = Two cells have the same two candidates and cannot both take one of them, so one takes the other.
explain-name-empty-rectangle = Empty rectangle
explain-idea-empty-rectangle = A digit's places in a box lie on one row and one column, and a wrong guess outside would block both.
explain-name-finned-x-wing = Finned X-wing
explain-idea-finned-x-wing = An X-wing with extra places in one box still works on the cells that see those places.
explain-name-finned-swordfish = Finned swordfish
explain-idea-finned-swordfish = A swordfish with extra places in one box still works on the cells that see those places.
explain-name-unique-rectangle = Unique rectangle
explain-idea-unique-rectangle = Four cells in two rows, two columns and two boxes cannot hold just two digits, or the puzzle would have two solutions.
explain-name-unique-loop = Unique loop
explain-idea-unique-loop = A loop of cells cannot hold just two digits that could be swapped, or the puzzle would have two solutions.
explain-name-naked-quad = Naked quad
explain-idea-naked-quad = Four cells of a row, column or box have only four digits between them, so they use those up.
explain-name-jellyfish = Jellyfish
explain-idea-jellyfish = In four lines a digit fits only where four other lines cross them, so those get it there.
explain-name-hidden-quad = Hidden quad
explain-idea-hidden-quad = Four digits fit only in the same four cells of a row, column or box, so nothing else goes there.
explain-name-bivalue-universal-grave = Bivalue universal grave
explain-idea-bivalue-universal-grave = A puzzle with one solution cannot come down to two candidates in every blank and two places for every digit.
explain-name-aligned-pair-exclusion = Aligned pair exclusion
explain-idea-aligned-pair-exclusion = Try every way to fill two cells, and drop those that leave another cell with no digit.
explain-name-x-cycle = X-cycle
explain-idea-x-cycle = The places of one digit form a loop in which every other cell holds it.
explain-name-y-cycle = Y-cycle
explain-idea-y-cycle = Cells with two candidates form a loop that can be filled in only two ways.
explain-name-turbot-fish = Turbot fish
explain-idea-turbot-fish = Following one digit through five cells shows that an assumption defeats itself.
explain-name-x-chain = X-chain
explain-idea-x-chain = Following one digit from cell to cell shows that an assumption defeats itself.
explain-name-mixed-cycle = Mixed cycle
explain-idea-mixed-cycle = Candidates form a loop in which every other one is true.
explain-name-forcing-chain = Forcing chain
explain-idea-forcing-chain = Following one consequence after another shows that an assumption defeats itself.
explain-name-remote-pair = Remote pair
explain-idea-remote-pair = Cells with the same two candidates take them in turn, so two of them that are far apart can still act as a pair.
explain-name-simple-colouring = Simple colouring
explain-idea-simple-colouring = Where a digit has just two places, colour them in turn. One of the two colours holds the digit throughout.
explain-name-multi-colouring = Multi-colouring
explain-idea-multi-colouring = Colour a digit's places in two separate networks. Where two colours see each other, they cannot both be right.
explain-name-hidden-rectangle = Hidden rectangle
explain-idea-hidden-rectangle = A digit has no place outside a rectangle in two of its lines, so one corner would force a pattern with two solutions.
explain-name-avoidable-rectangle = Avoidable rectangle
explain-idea-avoidable-rectangle = Digits that you have placed must not complete a rectangle of two digits, or the puzzle would have two solutions.
explain-name-wxyz-wing = WXYZ-wing
explain-idea-wxyz-wing = Four cells have four digits, and only one digit could stand in two of them, so that digit must be used.
explain-name-finned-jellyfish = Finned jellyfish
explain-idea-finned-jellyfish = A jellyfish with extra places in one box still works on the cells that see those places.
explain-name-xy-chain = XY-chain
explain-idea-xy-chain = Cells with two candidates force one another in a row, so one of the two ends takes a certain digit.
explain-name-sue-de-coq = Sue de Coq
explain-idea-sue-de-coq = Cells where a line meets a box, with a few more of each, have just enough digits between them and use them all.
explain-name-als-xz = ALS-XZ
explain-idea-als-xz = An almost locked set has one digit more than cells. If two such sets compete for a digit, one of them needs all its others.
explain-name-grouped-loop = Grouped loop
explain-idea-grouped-loop = A loop of links in which cells side by side in a box count as one place can be filled in only two ways.
explain-name-grouped-chain = Grouped chain
explain-idea-grouped-chain = In a chain of links, cells side by side in a box can count as one place. One of the two ends is true.
explain-name-als-xy-wing = ALS-XY-wing
explain-idea-als-xy-wing = Three almost locked sets force one another as the cells of an XY-wing do, so an outer one takes a certain digit.
explain-name-death-blossom = Death blossom
explain-idea-death-blossom = Whichever digit a cell takes, some almost locked set loses that digit and needs one and the same other.
explain-name-als-chain = ALS chain
explain-idea-als-chain = A chain can pass through an almost locked set: once it loses one digit, it needs all the others.
explain-name-franken-fish = Franken fish
explain-idea-franken-fish = A fish in which boxes take the place of some of the lines.
explain-name-mutant-fish = Mutant fish
explain-idea-mutant-fish = A fish that mixes rows, columns and boxes freely: so many of them get a digit only from as many others.
explain-name-tridagon = Tridagon
explain-idea-tridagon = Twelve cells on diagonals in four boxes cannot be filled with only three digits, so one of their other candidates is true.
explain-name-sk-loop = SK loop
explain-idea-sk-loop = Eight pairs of cells form a loop through four boxes, with just enough digits between them, and use them all.
explain-name-multi-sector-locked-set = Multi-sector locked set
explain-idea-multi-sector-locked-set = The cells where several rows and columns cross have just enough digits between them, and use them all.
explain-name-aligned-triple-exclusion = Aligned triple exclusion
explain-idea-aligned-triple-exclusion = Try every way to fill three cells, and drop those that leave another cell with no digit.
explain-name-nishio = Nishio
explain-idea-nishio = An assumption about one digit leaves no way to place that digit everywhere.
explain-name-cell-forcing-chains = Cell forcing chains
explain-idea-cell-forcing-chains = Every digit that a cell can take leads to the same conclusion.
explain-name-region-forcing-chains = Region forcing chains
explain-idea-region-forcing-chains = Every place for a digit in a row, column or box leads to the same conclusion.
explain-name-supposition = Supposition
explain-idea-supposition = Suppose a digit and follow what it forces, until a cell has no digit left or a digit has no place.
explain-name-dynamic-forcing-chains = Dynamic forcing chains
explain-idea-dynamic-forcing-chains = Follow an assumption, combining its consequences, to a contradiction or to a conclusion that holds in every case.
explain-name-dynamic-forcing-chains-plus = Dynamic forcing chains with patterns
explain-idea-dynamic-forcing-chains-plus = Follow an assumption as in dynamic chains, also using the pairs, X-wings, pointing and claiming that appear on the way.
explain-name-trial-and-error = Trial and error
explain-idea-trial-and-error = No pattern or chain helps here, so try a digit and show that every way of going on fails.

## How to find each technique

explain-tip-full-house = Look for a row, column or box that is nearly full, and count through the digits.
explain-tip-hidden-single = Pick a digit that is already on the grid several times. Follow its rows and columns into a box that lacks it, and see which blanks are left.
explain-tip-naked-single = Look at blanks where a well-filled row, column and box meet, and go through the digits that they see.
explain-tip-direct-locked = When a digit has two or three places side by side, treat them as if the digit already stood there, and look for a hidden single. No pencil marks are needed.
explain-tip-direct-subset = When the same digits are shut out of the same cells, they reserve the cells that are left. Treat those as filled, and look for a hidden single.
explain-tip-pointing = Go through the boxes one digit at a time. If its marks in a box form a short line, follow that line out of the box.
explain-tip-claiming = Go through the rows and columns one digit at a time. If all its marks lie in one box, look at the rest of that box.
explain-tip-naked-pair = With all pencil marks in, look for two cells in one row, column or box that show the same two digits.
explain-tip-hidden-subset = In one row, column or box, find the digits that have few places, and compare those places. The other marks in the cells are what hides it.
explain-tip-naked-subset = Start from a cell with few marks, and add cells of the same row, column or box that bring few new digits. No cell needs to have all of them.
explain-tip-x-wing = Light one digit. Find two rows in which it has just two places, and see whether they are in the same columns. Then try the same with columns.
explain-tip-fish = Light one digit, and pick out the rows in which it has few places. Count the columns that those use between them. A row need not use them all.
explain-tip-two-links = Light one digit, and note where it has just two places. Look for two such pairs with ends that see each other.
explain-tip-xy-wing = Light the cells with two candidates. Take one as the pivot, and look among those that it sees for two that each share one of its digits.
explain-tip-bent = Look where a line crosses a box, for a few cells that would be a naked subset if they all lay in one of the two.
explain-tip-unique = Start from cells with the same two candidates, and see whether both digits fit in the cells that would close the shape. Use it only on puzzles with one solution.
explain-tip-grave = Near the end, check whether all blanks but one or two have just two candidates. The extra one appears three times in its row, column and box.
explain-tip-same-pairs = Light the cells with two candidates, and look for the same two digits in cells that do not see each other. Then look for what connects them.
explain-tip-empty-rectangle = Light one digit, and find a box in which its marks form an L, a T or a cross. Follow one arm to a line in which the digit has two places.
explain-tip-finned = When a fish fails because of one or two extra marks, see whether they lie in one box. What it removes is in that box too.
explain-tip-colouring = Pick a digit that often has just two places. Colour one mark, give its partners the other colour, and go on as far as you can.
explain-tip-avoidable = Among your own digits, look for three corners of a rectangle that use two digits, or two corners side by side. No corner may be a clue.
explain-tip-aligned = Pick cells that all see several cells with few candidates. List the ways to fill them, and cross out each that would empty one of those.
explain-tip-xy-chain = Light the cells with two candidates. Suppose that one is not its first digit, and go from cell to cell until that digit turns up again.
explain-tip-sue-de-coq = Where a line crosses a box, look for two cells with four digits, or three with five. Then find a cell with two of them in the line, and one with two others in the box.
explain-tip-x-chain = Light one digit, and join its places wherever it has just two. Go along such a pair, over to a place that the end sees, along the next pair, and so on.
explain-tip-chain = Take turns: a true candidate makes its rivals false, and a false one makes its only alternative true. Cells with two candidates are good places to start.
explain-tip-supposition = Pick a digit in a cell with two candidates, and pencil in what it forces. Stop after a few digits if nothing breaks, and try another.
explain-tip-two-sets = A cell with two candidates is the smallest such set, and two cells with three the next. Find two sets with two digits in common, and see whether the places for one all see each other.
explain-tip-grouped = When a chain stops because a digit has three or four places, see whether they fall into two clumps, each where a line crosses a box.
explain-tip-set-chain = Follow an XY-chain, but wherever no cell with two candidates goes on, look for two cells with three digits, or three with four.
explain-tip-blossom = Take a cell with few candidates as the stem. For each of them, find an almost locked set whose places for that digit all see the stem.
explain-tip-mixed-fish = Light one digit. Pick a few rows, columns or boxes that share none of its places, and try to cover those places with as many others.
explain-tip-tridagon = In the very hardest puzzles, look for three digits that are hardly given, and that fill diagonals in four boxes that form a rectangle.
explain-tip-sk-loop = In the very hardest puzzles, look for four clues that form a rectangle over four boxes, each with blanks in its row and column of the box.
explain-tip-multi-sector = In the very hardest puzzles, look for rows whose clues come from one group of digits, and columns whose clues come from the rest. Count the digits where they cross.
explain-tip-nishio = Light one digit, and suppose one of its places. Place only that digit wherever it is forced, and see whether some row, column or box runs out of room.
explain-tip-cases = Take a cell with few candidates, or a digit with few places. Follow each case in a colour of its own, and look for what they all agree on.
explain-tip-dynamic = Strike out what an assumption rules out, as if it were true. That opens links that the grid did not show, so keep careful notes.
explain-tip-trial = Keep a copy of the position. Try a digit where there are two choices, and when you are stuck again, try another inside it. Each failure removes one candidate.
