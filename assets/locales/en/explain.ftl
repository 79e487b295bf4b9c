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

## Shared phrases

explain-notation = r3c5 means row 3, column 5. Boxes are numbered in reading order. A cell's candidates are the digits that it can still take.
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
        [rows] Each of these rows needs its own { $digit }, and no two can be in the same column.
       *[columns] Each of these columns needs its own { $digit }, and no two can be in the same row.
    } So { $cover } all get their { $digit } from { $base }, and no other cell in them can be { $digit }.
explain-finned-fish = In { $base }, the digit { $digit } can only go in { $cover }, or else in { $fins }, called the fin. If the fin holds the { $digit }, the rest of its box cannot. If it does not, { $cover } all get their { $digit } from { $base }. Either way, no other cell of { $cover } in the fin's box can be { $digit }.
explain-two-strong-links = In { $first }, the digit { $digit } goes in { $first_near } or { $first_far }. In { $second }, it goes in { $second_near } or { $second_far }. Since { $first_near } and { $second_near } share { $joint }, they cannot both be { $digit }. So { $first_far } or { $second_far } is { $digit }, and a cell that shares a row, column or box with each of them cannot be.
explain-empty-rectangle = In { $block }, the digit { $digit } can only go in { $near_arm } or { $far_arm }. Suppose that { $cell } is { $digit }. That takes the { $digit } of { $near_arm }, and rules out { $near }. So { $line } has its { $digit } in { $far }, which takes the { $digit } of { $far_arm }. Now { $block } has no place for { $digit }, so { $cell } cannot be { $digit }.
explain-wing = The cell { $pivot } is { $digits }. If it is { $x }, then { $first } is { $z }. If it is { $y }, then { $second } is { $z }.
explain-xy-wing = { $cases } So { $first } or { $second } is { $z }, and a cell that shares a row, column or box with each of them cannot be.
explain-xyz-wing = { $cases } So one of these three cells is { $z }, and a cell that shares a row, column or box with each of them cannot be.
explain-w-wing = The cells { $first } and { $second } can each only be { $digits }. If both were { $x }, they would rule out { $near } and { $far }, the only places for { $x } in { $house }. So { $first } or { $second } is { $z }, and a cell that shares a row, column or box with each of them cannot be.
explain-unique = If { $cells } held only { $digits }, you could swap the two digits there and get a second solution. The puzzle has just one, so one of these cells takes another digit. { $escape }
explain-unique-one-cell = Only { $cell } has another digit to take.
explain-unique-hidden = So at most one of { $cells } is { $pair }. Apart from that one, the digits { $digits } of { $house } can only go in { $partners }. That is just enough room for them, and leaves none for other digits.
explain-unique-locked = Only { $cells } has another digit to take. These two cells are also the only places for { $digit } in { $house }. So one of them takes another digit, the other is { $digit }, and neither is { $other }.
explain-unique-opposite = Only { $cells } have another digit to take. In { $lines }, the digit { $digit } fits only in the four corners. So if one of those two cells were { $digit }, both would be, and no corner would take another digit. That is why neither is { $digit }.
explain-extra-digit = That means { $cells } is { $digit }. A cell that shares a row, column or box with each of them cannot be { $digit }.
explain-extra-subset = That means { $cells } is { $extras }. That cell and { $partners } then use up { $digits }, so no other cell of { $house } can take those.
explain-grave = Without { $extras }, every blank would have two candidates, and every missing digit two places in each row, column and box. Such a grid has no solution or several, but this puzzle has exactly one. { $escape }
explain-grave-one-cell = So { $cell } is { $digits }.
explain-grave-locked = So { $cells } takes its extra candidate. They are the only places for { $digit } in { $house }, so the other is { $digit }, and neither can be anything else.
explain-hidden-rectangle = If { $cells } held only { $digits }, you could swap the two digits there and get a second solution. In { $row } and { $column }, the digit { $digit } fits only in these cells. So if { $corner } were { $other }, the two corners next to it would be { $digit }, and { $pair } would be { $other }. The puzzle has just one solution, so { $corner } is not { $other }.
explain-avoidable-rectangle = The { $placed } are not clues. If you added { $rest }, you could swap the two digits in these four cells and get a second solution. The puzzle has just one. { $escape }
explain-remote-pair = Colour { $orange } orange, and { $blue } blue. Each can only be { $digits }, and from one cell to the next the two digits take turns. So the orange cells all take one digit, and the blue cells the other. A cell that shares a row, column or box with a cell of each colour can take neither.
explain-colours = Wherever a row, column or box has just two places for { $digit }, give them opposite colours: { $orange } are orange, and { $blue } blue. Either all the orange cells are { $digit }, or all the blue ones.
explain-colour-trap = { $colours } So a cell that shares a row, column or box with a cell of each colour cannot be { $digit }.
explain-colour-wrap = { $colours } But { $clash } are both orange, and share a row, column or box. So no orange cell is { $digit }.
explain-more-colours = { $colours } The same goes for green in { $green }, and yellow in { $yellow }. Orange and green cannot both be right, since { $first } and { $second } share a row, column or box.
explain-multi-trap = { $colours } So blue or yellow is right. A cell that shares a row, column or box with a blue cell and with a yellow one cannot be { $digit }.
explain-multi-wrap = { $colours } Nor can orange and yellow, since { $first } and { $second } share one too. Green or yellow must be right, so no orange cell is { $digit }.
explain-mixed-fish = Each of { $base } needs its own { $digit }, and all the places for those lie in { $cover }. The two lists are equally long, so each of the second gets its { $digit } from one of the first. No other cell of the second list can be { $digit }.
explain-finned-mixed-fish = Call { $fins } the fin. If the fin holds no { $digit }, each of { $base } needs its own { $digit } from { $cover }. The two lists are equally long, so no other cell of the second can then be { $digit }. If the fin does hold one, a cell that shares a row, column or box with each cell of the fin cannot be { $digit }. Some cells are ruled out either way.
explain-bent-set = The four cells { $cells } have only { $digits } between them. Each of { $others } can fill just one of them, because its places share a row, column or box. So at least one of the four is { $z }. No other cell can be { $z } if that would rule out every { $z } among them.
explain-set = { $cells } with { $digits }
explain-two-sets = Look at two sets of cells: { $first }, and { $second }. Each set has one more digit than cells, so it can do without only one digit.
explain-sets-linked-once = { $sets } Putting { $x } in one set would rule out every { $x } in the other, so one set does without { $x }. That set needs its { $z }. So no other cell can be { $z } if that would rule out every { $z } in both sets.
explain-sets-linked-twice = { $sets } Each of { $digits } can go in only one of the sets, since its places share a row, column or box. So each set takes one of these two, and needs all its other digits. No other cell can take a digit if that would leave the sets without one that they need.
explain-sector = { $digits } in { $house }
explain-locked-sectors = The { $count } cells { $cells } can only be filled with these digits: { $sectors }. Each of those can be used once, and there are just { $count }, so all are needed. No other cell can take a digit if that would rule out every place for one of them.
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
explain-chain = The steps below show that { $first }, or else { $last }. A candidate that each of the two would rule out must be wrong.
explain-chain-returns = If { $off }, the steps below show that { $on } after all. So that is true either way.
explain-loop = The steps below lead back to their start. So either they all happen as they are told, or the other choice is right at every step. A candidate that is ruled out both ways must be wrong.
explain-blossom = The cell { $stem } is { $digits }. Each choice forces the digit { $z } into some group of cells, as the steps below show. No other cell can be { $z } if that would rule out every { $z } in those groups.
explain-cycle = { $cases } Each choice decides a whole ring of cells, as the steps below show. A candidate that is ruled out both ways must be wrong.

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
explain-idea-full-house = A row, column or box has only one blank left. The one digit that it lacks must go there.
explain-name-hidden-single = Hidden single
explain-idea-hidden-single = A digit has only one place left in a row, column or box. It has to go somewhere, so it goes there.
explain-name-direct-pointing = Direct pointing
explain-idea-direct-pointing = Find a box in which all the places for a digit lie in one row. That row gets the digit inside this box, so the rest of the row cannot have it. This leaves the digit just one place in another box, so write it there. It works with a column too.
explain-name-direct-claiming = Direct claiming
explain-idea-direct-claiming = Find a row in which all the places for a digit lie in one box. That box gets the digit in this row, so the rest of the box cannot have it. This leaves the digit just one place in another row, so write it there. It works with columns too.
explain-name-direct-hidden-pair = Direct hidden pair
explain-idea-direct-hidden-pair = In a row, column or box, find two digits that fit only in the same two cells. They will fill both cells, so no other digit can go there. This leaves a third digit just one place, so write it there.
explain-name-naked-single = Naked single
explain-idea-naked-single = All digits but one are ruled out for a cell. So the cell takes the one digit that is left.
explain-name-direct-hidden-triple = Direct hidden triple
explain-idea-direct-hidden-triple = In a row, column or box, find three digits that fit only within the same three cells. They will fill those cells, so no other digit can go there. This leaves a fourth digit just one place, so write it there.
explain-name-pointing = Pointing
explain-idea-pointing = Find a box in which all the places for a digit lie on one line, either a row or a column. The digit must go in one of those places, so it cannot be anywhere else on that line.
explain-name-claiming = Claiming
explain-idea-claiming = Find a row or column in which all the places for a digit lie in one box. The digit must go in one of those places, so it cannot be anywhere else in that box.
explain-name-naked-pair = Naked pair
explain-idea-naked-pair = In a row, column or box, find two cells that can each take only the same two digits. One cell will take one digit, and the other cell the other. So no other cell of that row, column or box can take either digit.
explain-name-x-wing = X-wing
explain-idea-x-wing = Find two rows where a digit has just two places, in the same two columns. Each of those columns must then get the digit from one of the two rows. So no other cell of those columns can hold it. Rows and columns can swap roles.
explain-name-hidden-pair = Hidden pair
explain-idea-hidden-pair = In a row, column or box, find two digits that fit only in the same two cells. They will fill both cells. So you can remove every other digit from those two cells.
explain-name-naked-triple = Naked triple
explain-idea-naked-triple = In a row, column or box, find three cells that can take only three different digits between them. Those cells will use up all three. So no other cell of that row, column or box can take any of them.
explain-name-swordfish = Swordfish
explain-idea-swordfish = Find three rows where all the places for a digit lie within the same three columns. Each row puts the digit in a different column, so all three columns get it from those rows. No other cell of those columns can hold it. Rows and columns can swap roles.
explain-name-hidden-triple = Hidden triple
explain-idea-hidden-triple = In a row, column or box, find three digits that fit only within the same three cells. They will fill those cells. So you can remove every other digit from those three cells.
explain-name-skyscraper = Skyscraper
explain-idea-skyscraper = Find two rows where a digit has just two places, with one place of each in the same column. That column can hold the digit only once, so at least one of the other two places holds it. Remove the digit from any cell that shares a row, column or box with each of those two. Rows and columns can swap roles.
explain-name-two-string-kite = Two-string kite
explain-idea-two-string-kite = Find a row and a column where a digit has just two places each, in four different cells. One place of each must lie in the same box. That box can hold the digit only once, so at least one of the two far places holds it. Remove the digit from the cell that lines up with both far places.
explain-name-xy-wing = XY-wing
explain-idea-xy-wing = Find a cell with two possible digits, say 1 and 2. Find a cell with only 1 and 3 that shares a row, column or box with it, and likewise one with only 2 and 3. Whichever digit the first cell takes, one of those two becomes 3. So remove 3 from any other cell that shares a row, column or box with each of the two.
explain-name-xyz-wing = XYZ-wing
explain-idea-xyz-wing = Find a cell with three possible digits, say 1, 2 and 3. Find a cell with only 1 and 3 that shares a row, column or box with it, and likewise one with only 2 and 3. Whichever digit the first cell takes, one of the three cells is 3. So remove 3 from any other cell that shares a row, column or box with each of the three.
explain-name-w-wing = W-wing
explain-idea-w-wing = Find two cells far apart with the same two possible digits, say 1 and 2. If a 1 in both would leave some row, column or box no place for its 1, then at least one of them is 2. So remove 2 from any cell that shares a row, column or box with each of them.
explain-name-empty-rectangle = Empty rectangle
explain-idea-empty-rectangle = Find a box in which the places for a digit all lie on one row and one column. Try the digit on that row, outside the box. If this forces the digit onto that column too, also outside the box, then the box has no place left for it. So the cell that you tried cannot hold the digit.
explain-name-finned-x-wing = Finned X-wing
explain-idea-finned-x-wing = In two rows, a digit fits only in the same two columns, apart from extra places in one box, called the fin. Either the fin holds the digit, or both columns get it from those rows. Either way, the other cells of those columns cannot hold it inside the fin's box. Rows and columns can swap roles.
explain-name-finned-swordfish = Finned swordfish
explain-idea-finned-swordfish = In three rows, a digit fits only within the same three columns, apart from extra places in one box, called the fin. Either the fin holds the digit, or all three columns get it from those rows. Either way, the other cells of those columns cannot hold it inside the fin's box. Rows and columns can swap roles.
explain-name-unique-rectangle = Unique rectangle
explain-idea-unique-rectangle = Take four blanks that form a rectangle within two boxes. If they held only two digits, say 1 and 2, you could swap the 1s and 2s and get a second solution. The puzzle has just one, so some corner takes another digit. If only one corner can, remove 1 and 2 from it.
explain-name-unique-loop = Unique loop
explain-idea-unique-loop = Take a ring of six or more blanks, with two of them in every row, column and box that it passes through. If they held only two digits, you could swap those and get a second solution. The puzzle has just one, so some cell takes another digit. If only one cell can, remove the two digits from it.
explain-name-naked-quad = Naked quad
explain-idea-naked-quad = In a row, column or box, find four cells that can take only four different digits between them. Those cells will use up all four. So no other cell of that row, column or box can take any of them.
explain-name-jellyfish = Jellyfish
explain-idea-jellyfish = Find four rows where all the places for a digit lie within the same four columns. Each row puts the digit in a different column, so all four columns get it from those rows. No other cell of those columns can hold it. Rows and columns can swap roles.
explain-name-hidden-quad = Hidden quad
explain-idea-hidden-quad = In a row, column or box, find four digits that fit only within the same four cells. They will fill those cells. So you can remove every other digit from those four cells.
explain-name-bivalue-universal-grave = Bivalue universal grave
explain-idea-bivalue-universal-grave = Suppose that every blank had just two possible digits, and every missing digit had just two places in each row, column and box. Such a grid never has exactly one solution. So if only a few extra pencil marks keep the grid from that state, one of them is right. If there is just one, write it in.
explain-name-aligned-pair-exclusion = Aligned pair exclusion
explain-idea-aligned-pair-exclusion = Pick two cells, and list every way to fill them both. Cross out each way that would leave some other cell with no possible digit. If every way that puts a certain digit in one of the two is crossed out, remove that digit from that cell.
explain-name-x-cycle = X-cycle
explain-idea-x-cycle = Pick a digit, and find a ring of its places in which each shares a row, column or box with the next. Every second pair must be the only two places there. Then the digit stands in every second cell of the ring, which leaves two ways to fill it. Remove the digit from any cell that both ways rule out.
explain-name-y-cycle = Y-cycle
explain-idea-y-cycle = Cells with two possible digits form a ring, in which each cell decides the next. So there are only two ways to fill the ring. Remove any pencil mark that both ways rule out.
explain-name-turbot-fish = Turbot fish
explain-idea-turbot-fish = Try a digit in a cell. Some row, column or box then has only one place left for that digit, so put it there too. If another row, column or box now has no place for it at all, the first cell cannot hold the digit.
explain-name-x-chain = X-chain
explain-idea-x-chain = Try a digit in a cell, and follow only that digit. Whenever some row, column or box loses one of its only two places for the digit, put the digit in the other place. If in the end a row, column or box has no place for it, the first cell cannot hold the digit.
explain-name-mixed-cycle = Mixed cycle
explain-idea-mixed-cycle = Look for pairs of pencil marks of which one must be right: the only two in a cell, or a digit's only two in a row, column or box. Join such pairs into a ring, in which the second mark of each pair rules out the first of the next. Either all first marks are right, or all second ones. Remove any pencil mark that both ways rule out.
explain-name-forcing-chain = Forcing chain
explain-idea-forcing-chain = Try a digit in a cell. It forces a second digit, which forces a third, and so on, one after another. If the last of them clashes with the digit that you tried, that digit is wrong. Remove it from its cell.
explain-name-remote-pair = Remote pair
explain-idea-remote-pair = Find four or more cells with the same two possible digits, each in a row, column or box with the next. Along this path the two digits must take turns, so the first cell differs from the fourth, the sixth and so on. Remove both digits from any cell that shares a row, column or box with each of two such cells.
explain-name-simple-colouring = Simple colouring
explain-idea-simple-colouring = Pick a digit. Where a row, column or box has just two places for it, give them opposite colours, and carry on from those. Either all cells of one colour hold the digit, or all cells of the other do. So remove it from any cell that both colours would rule out. If a colour appears twice in a row, column or box, remove the digit from all cells of that colour.
explain-name-multi-colouring = Multi-colouring
explain-idea-multi-colouring = Colour a digit's places in two separate groups, as in simple colouring: orange against blue, and green against yellow. If an orange cell shares a row, column or box with a green one, those colours cannot both hold the digit. So blue or yellow does. Remove the digit from any cell that both of these would rule out.
explain-name-hidden-rectangle = Hidden rectangle
explain-idea-hidden-rectangle = Four blanks form a rectangle within two boxes, and one corner can only be, say, 1 or 2. In the row and the column of the opposite corner, 1 fits only in the rectangle. A 2 in that opposite corner would fill the rectangle with 1s and 2s, which you could swap for a second solution. So remove 2 from it.
explain-name-avoidable-rectangle = Avoidable rectangle
explain-idea-avoidable-rectangle = Four cells form a rectangle within two boxes, and none of them is a clue. Say that you have filled three corners with 1, 2 and 1. A 2 in the fourth would let you swap the 1s and 2s and get a second solution. The puzzle has just one, so that corner is not 2.
explain-name-wxyz-wing = WXYZ-wing
explain-idea-wxyz-wing = Find four cells that can take only four different digits between them, say 1 to 4. Suppose that 1, 2 and 3 can each be used just once, because those of the four cells that can take it share a row, column or box. Then at least one cell must be 4. So remove 4 from any cell that would rule out every 4 in the four cells.
explain-name-finned-jellyfish = Finned jellyfish
explain-idea-finned-jellyfish = In four rows, a digit fits only within the same four columns, apart from extra places in one box, called the fin. Either the fin holds the digit, or all four columns get it from those rows. Either way, the other cells of those columns cannot hold it inside the fin's box. Rows and columns can swap roles.
explain-name-xy-chain = XY-chain
explain-idea-xy-chain = Use only cells with two possible digits. If the first is not, say, 5, it takes its other digit. That decides a second cell, which decides a third, and so on. If this makes the last cell 5, then the first or the last cell is 5. Remove 5 from any cell that shares a row, column or box with each of them.
explain-name-sue-de-coq = Sue de Coq
explain-idea-sue-de-coq = Take two or three cells where a row or column crosses a box. Add a few cells from the rest of that line, and a few from the rest of the box. If together they have as many possible digits as cells, and no digit could be used twice, then every digit is needed. Remove a digit from any other cell that would rule out all its places among them.
explain-name-als-xz = ALS-XZ
explain-idea-als-xz = An almost locked set (ALS) is a group of cells in one row, column or box with one more possible digit than cells. If it loses one digit, it needs all the others. Find two sets that both have, say, 1 and 2, where a 1 in either would rule out every 1 in the other. One set then lacks its 1, and needs its 2. So remove 2 from any cell that would rule out every 2 in both sets.
explain-name-grouped-loop = Grouped loop
explain-idea-grouped-loop = Look for pairs of places of which one must hold its digit. Two or three cells side by side in a box may count as one place. Join such pairs into a ring, in which the second place of each pair rules out the first of the next. Either all first places are right, or all second ones. Remove any pencil mark that both ways rule out.
explain-name-grouped-chain = Grouped chain
explain-idea-grouped-chain = Suppose that a digit is not in one of its two places, so that it must be in the other. That rules out a further place, which forces another, and so on. Two or three cells side by side in a box may count as one place. So the first place or the last must hold its digit. Remove any pencil mark that both would rule out.
explain-name-als-xy-wing = ALS-XY-wing
explain-idea-als-xy-wing = An almost locked set (ALS) is a group of cells in one row, column or box with one more possible digit than cells. If it loses one digit, it needs all the others. Here three sets are in a chain: if the first has no 5, say, it needs a digit that this rules out of the second. The second does the same to the third, which then needs its 5. So remove 5 from any cell that would rule out every 5 in the first and third sets.
explain-name-death-blossom = Death blossom
explain-idea-death-blossom = Take a cell with few possible digits, and try each in turn. Each try takes a digit away from a nearby group of cells that had only one to spare, so that group needs all its others. If every try forces, say, a 5 into its group, remove 5 from any cell that would rule out the 5s of all the groups.
explain-name-als-chain = ALS chain
explain-idea-als-chain = An almost locked set (ALS) is a group of cells in one row, column or box with one more possible digit than cells. If it loses one digit, it needs all the others, and that can rule a digit out of the next set or cell. Suppose that the first lacks some digit, and follow this until the last needs one. Then the first or the last must hold its digit. Remove any pencil mark that both would rule out.
explain-name-franken-fish = Franken fish
explain-idea-franken-fish = Pick a few rows and boxes that share none of a digit's places, so that each needs the digit in a cell of its own. If just as many columns and boxes cover all those places, each of these gets the digit from the ones that you picked. So remove it from those covering columns and boxes, except where they cross the ones that you picked. Rows and columns can swap roles.
explain-name-mutant-fish = Mutant fish
explain-idea-mutant-fish = Pick any mix of rows, columns and boxes that share none of a digit's places, so that each needs the digit in a cell of its own. If just as many other rows, columns or boxes cover all those places, each of these gets the digit from the ones that you picked. So remove it from the covering ones, except where they cross the ones that you picked.
explain-name-tridagon = Tridagon
explain-idea-tridagon = Four boxes form a rectangle, and each has three cells on a diagonal that can take the same three digits. If one diagonal slants the other way from the rest, those three digits can never fill all twelve cells without a clash. So one of the twelve takes another digit. If only one cell can, remove the three digits from it.
explain-name-sk-loop = SK loop
explain-idea-sk-loop = In four boxes that form a rectangle, take two blanks on a row and two on a column. These sixteen cells lie on two rows and two columns. Assign each of their pencil marks to its row, column or box, where that digit can stand only once. If sixteen such choices of digit and place cover all the marks, each is needed. So remove each of those digits from the rest of its row, column or box.
explain-name-multi-sector-locked-set = Multi-sector locked set
explain-idea-multi-sector-locked-set = Take the blanks where several rows cross several columns. Cover all their pencil marks with as few items as you can, such as "the 5 of row 2" or "the 7 of column 4". Each item can fill only one blank. If there are just as many items as blanks, all are needed. So remove each item's digit from the rest of its row, column or box.
explain-name-aligned-triple-exclusion = Aligned triple exclusion
explain-idea-aligned-triple-exclusion = Pick three cells, and list every way to fill them all. Cross out each way that would leave some other cell with no possible digit. If every way that puts a certain digit in one of the three is crossed out, remove that digit from that cell.
explain-name-nishio = Nishio
explain-idea-nishio = Try a digit in a cell, and ignore all other digits. Put the same digit wherever it now has only one place left. If some row, column or box ends up with no place for it, the first cell cannot hold the digit.
explain-name-cell-forcing-chains = Cell forcing chains
explain-idea-cell-forcing-chains = Try each possible digit of one cell in turn, and follow what it forces. One of the tries must be right. So if they all place the same digit somewhere, or all rule out the same pencil mark, that result is certain.
explain-name-region-forcing-chains = Region forcing chains
explain-idea-region-forcing-chains = Try each place for a digit in one row, column or box in turn, and follow what it forces. One of the tries must be right. So if they all place the same digit somewhere, or all rule out the same pencil mark, that result is certain.
explain-name-supposition = Supposition
explain-idea-supposition = Suppose that a cell holds a certain digit, and fill in what follows from that. If some cell is left with no digit, or some row, column or box has no place for a digit, you supposed wrongly. Remove that digit from the cell.
explain-name-dynamic-forcing-chains = Dynamic forcing chains
explain-idea-dynamic-forcing-chains = Try a digit and follow what it forces, using everything that you have found on the way. If the grid breaks down, the try was wrong. Or try every digit of one cell, or every place for a digit in one row, column or box: whatever they all agree on is certain.
explain-name-dynamic-forcing-chains-plus = Dynamic forcing chains with patterns
explain-idea-dynamic-forcing-chains-plus = Try a digit and follow what it forces, also using the simpler techniques on the way: pointing, claiming, pairs and X-wings. If the grid breaks down, the try was wrong. Or try every digit of one cell, or every place for a digit in one row, column or box: whatever they all agree on is certain.
explain-name-trial-and-error = Trial and error
explain-idea-trial-and-error = This is the last resort. Try a digit and follow what it forces. When you get stuck, try a further digit on top of it. If every way of going on breaks down, the first digit was wrong. Remove it from its cell.

## How to find each technique

explain-tip-full-house = Look for a row, column or box that is nearly full. Count from 1 to 9 to find the missing digit.
explain-tip-hidden-single = Pick a digit that is already on the grid several times. Each of those rules out its own row and column. In a box that lacks the digit, see which blanks are left.
explain-tip-naked-single = Pick a blank whose row, column and box are well filled. Count from 1 to 9, and skip each digit that is already in one of them. The digits that are left are called the cell's candidates.
explain-tip-direct-locked = When a digit has only two or three places side by side, act as if it already stood there. Then look nearby for a box, row or column with one place left for it. You need no pencil marks.
explain-tip-direct-subset = Look for two or three digits that are ruled out of the same cells of a row, column or box. Treat the cells that are left for them as filled. Then see whether another digit has only one place there.
explain-tip-pointing = Go through the boxes one digit at a time. If its pencil marks in a box form a short line, follow that line out of the box.
explain-tip-claiming = Go through the rows and columns one digit at a time. If all its pencil marks lie in one box, look at the rest of that box.
explain-tip-naked-pair = Fill in all pencil marks. Then look in each row, column and box for two cells that show the same two digits and no others.
explain-tip-hidden-subset = In one row, column or box, note the digits that have few places, and compare those places. The cells may have other pencil marks too, which is why the pattern is called hidden.
explain-tip-naked-subset = Start from a cell with few pencil marks. Add cells of the same row, column or box that bring few new digits. No cell needs to have them all: cells with 1 and 2, 2 and 3, and 1 and 3 make a triple.
explain-tip-x-wing = Look at one digit at a time. Note the rows in which it has just two places, and see whether two of those rows line up. Then do the same with the columns.
explain-tip-fish = Look at one digit at a time, and pick out the rows in which it has few places. Count the columns that those places use between them. A row need not use every one of the columns.
explain-tip-two-links = Look at one digit at a time. Wherever a row, column or box has just two places for it, join them with a line. Then look for two such lines with ends in the same row, column or box.
explain-tip-xy-wing = Look only at cells with two pencil marks. Take each in turn as the first cell. In its row, column and box, look for two more that each share a different one of its digits.
explain-tip-bent = Start from a cell with three or four pencil marks. Look for cells that use only those digits, some in its box and some in its row or column.
explain-tip-unique = Start from cells with the same two pencil marks. See whether both digits also fit in the cells that would complete the shape. Use this only if you know that the puzzle has one solution.
explain-tip-grave = Near the end, check whether all blanks but one have just two pencil marks. In that one cell, the extra mark is the digit that has three places in its row.
explain-tip-same-pairs = Look only at cells with two pencil marks. Find the same two digits in cells that share no row, column or box. Then look at the cells in between for a way to connect them.
explain-tip-empty-rectangle = Look at one digit at a time, and find a box in which its pencil marks form an L, a T or a cross. Follow one arm out of the box, until it meets a row or column with just two places for the digit.
explain-tip-finned = Look for an X-wing, swordfish or jellyfish that one or two extra pencil marks spoil. If those lie in one box, look in that box for marks to remove.
explain-tip-colouring = Pick a digit that has just two places in many rows, columns and boxes. Colour one place, and give the other colour to each place that is paired with it. Go on as far as you can.
explain-tip-avoidable = Among the digits that you have written, look for three corners of a rectangle that use only two digits. No corner may be a clue. Use this only if you know that the puzzle has one solution.
explain-tip-aligned = Pick cells that share a row, column or box with several cells that have few pencil marks. Those are the cells that a way of filling them could leave with nothing.
explain-tip-xy-chain = Look only at cells with two pencil marks. Pick a digit for one of them, and see which other such cell that decides. Go on from cell to cell until the digit that you did not pick turns up.
explain-tip-sue-de-coq = Where a row or column crosses a box, look for two cells with four digits between them. Then find a cell further along the line with only two of those digits, and a cell elsewhere in the box with only the other two.
explain-tip-x-chain = Look at one digit at a time. Wherever a row, column or box has just two places for it, join them with a line. Go along one line, across to another that starts in the same row, column or box, and so on.
explain-tip-chain = Start at a cell with two pencil marks, and try one. See what it rules out. Wherever that leaves a cell one digit, or a digit one place, go on from there.
explain-tip-supposition = Pick a cell with two pencil marks, suppose one of them, and lightly note what it forces. If nothing breaks after a few digits, rub them out and start elsewhere.
explain-tip-two-sets = The smallest set is one cell with two pencil marks, and the next is two cells with three digits between them. Find two sets with two digits in common. See whether all their places for one of those lie in one row, column or box.
explain-tip-grouped = A digit may have three or four places in a row, column or box, yet only two clumps of them. Treat each clump as one place, if it lies where a row or column crosses a box.
explain-tip-set-chain = Start as for an XY-chain, going from one cell with two pencil marks to the next. Where none follows, look for two cells with three digits between them, or three cells with four.
explain-tip-blossom = Start from a cell with two or three pencil marks. For each mark, look for a group of cells in one row, column or box that has one more digit than cells, and would lose that digit.
explain-tip-mixed-fish = Learn the X-wing and the swordfish first. Then look at one digit at a time, and start from the rows, columns and boxes that have the fewest places for it.
explain-tip-tridagon = This turns up only in the very hardest puzzles. Look for three digits that are hardly ever clues, and see where all three fit. A diagonal may run off one side of its box and go on at the other.
explain-tip-sk-loop = This turns up only in the very hardest puzzles. Look for four clues in four boxes that form a rectangle. The ring is made of the blanks that share a box, and also a row or column, with one of those clues.
explain-tip-multi-sector = This turns up only in the very hardest puzzles. Split the digits into two groups. Look for rows whose clues come from one group, and columns whose clues come from the other.
explain-tip-nishio = Pick a digit that still has many places, and look at that digit alone. Try its places one at a time, and cross out the others that each try rules out.
explain-tip-cases = Take a cell with few pencil marks, or a digit with few places. Follow each try in a colour of its own, and look for a result that has every colour.
explain-tip-dynamic = Work on a copy. Cross out every pencil mark that your try rules out, as if it were right. Several of those together can force a digit that none forces alone.
explain-tip-trial = Keep a copy of the position before each try. Try a digit where there are only two choices, so that a failure settles the cell.

## Variants: shared phrases

explain-listed-region = { $number }
explain-regions = regions { $list }
explain-cage = the { $number } cage at { $cell }
explain-rules = { $rules }
explain-with-combinations = { $rule } ({ $combinations })
explain-can-only-be = { $cells } can only be { $digits }
explain-at-most = { $cell } is at most { $digit }
explain-at-least = { $cell } is at least { $digit }
explain-add-up = { $cells } { $count ->
        [1] is
       *[other] add up to
    } { $number }
explain-sum-at-least = { $cells } { $count ->
        [1] is
       *[other] add up to
    } at least { $number }
explain-sum-at-most = { $cells } { $count ->
        [1] is
       *[other] add up to
    } at most { $number }
explain-known = Here { $facts }.
explain-so = So { $facts }.
explain-likewise = Likewise, { $facts }.
explain-reminder = This uses more than rows, columns and boxes.
explain-reminder-house = No digit repeats in { $house }.
explain-reminder-regions = Each outlined region counts as a box.

## Variants: steps

explain-because-barred = { $digit } is kept out of { $cells } by { $rules }
explain-because-both = { $first }, and { $second }
explain-last-candidate = The cell in { $cell } can only be { $digit }, because { $rules } { $count ->
        [1] rules
       *[other] rule
    } out every other digit.
explain-last-candidate-struck = The cell in { $cell } can only be { $digit }, because every other digit was removed from it earlier.
explain-last-candidate-both = The cell in { $cell } can only be { $digit }, because { $struck } { $removed ->
        [1] was
       *[other] were
    } removed from it earlier, and { $rules } { $count ->
        [1] rules
       *[other] rule
    } out the rest.
explain-whole-line = Take { $rule } as a whole.
explain-area-title = the sum { $equation } (from the cages of { $houses })
explain-area-inside = { $count ->
        [1] The cage inside { $houses } adds
       *[other] The cages inside { $houses } add
    } up to { $number }.
explain-area-covering = The cages that cover { $houses } add up to { $number }.
explain-area-across = Take { $cages }, for a total of { $number }.
explain-area-both = The cages inside { $houses }, with { $cages }, add up to { $number }.
explain-area-with = With the { $count ->
        [1] digit
       *[other] digits
    } in { $cells }, that makes { $number }.
explain-area-without = Without the { $count ->
        [1] digit
       *[other] digits
    } outside, in { $cells }, that makes { $number }.
explain-area-total = { $name ->
        [row] The row adds
        [column] The column adds
        [box] The box adds
        [region] The region adds
       *[other] All the digits of { $houses } add
    } up to { $number }, so { $result }.
explain-leaves = With { $digits }, that leaves { $number }.
explain-combinations = { $count ->
        [1] The only combination that fits is
       *[other] The combination can still be
    } { $combinations }.
explain-trapped = But { $house } has no other place for its { $digits }, so { $count ->
        [1] that digit
       *[other] those digits
    } must go here.
explain-conflict = But { $combinations } would leave nothing for { $neighbour }.
explain-needs = Every way that is left puts { $digit } in { $cells }. So no other cell can be { $digit } if that would leave it none of those places.
explain-unused = Some candidates fit none of the ways that are left.
explain-thermometer-after = { $count ->
        [1] One cell of the thermometer comes
        [2] Two cells of the thermometer come
        [3] Three cells of the thermometer come
        [4] Four cells of the thermometer come
        [5] Five cells of the thermometer come
        [6] Six cells of the thermometer come
        [7] Seven cells of the thermometer come
        [8] Eight cells of the thermometer come
       *[other] There are { $count } cells of the thermometer
    } after { $cell }, so it is at most { $digit }.
explain-thermometer-before = { $count ->
        [1] One cell of the thermometer comes
        [2] Two cells of the thermometer come
        [3] Three cells of the thermometer come
        [4] Four cells of the thermometer come
        [5] Five cells of the thermometer come
        [6] Six cells of the thermometer come
        [7] Seven cells of the thermometer come
        [8] Eight cells of the thermometer come
       *[other] There are { $count } cells of the thermometer
    } before { $cell }, so it is at least { $digit }.
explain-thermometer = Digits rise along { $rule }, and { $first }. So { $facts }.
explain-takes = { $group } takes { $count ->
        [1] one
       *[other] { $count }
    }
explain-used-up = Count the digits { $digits } in { $house }: { $needs }. That uses them all up, so no other cell of { $house } can take one.
explain-leftovers = There are the same digits in { $lines } as in { $regions }. Take away the cells that they share, and { $first } { $count ->
        [1] is left with the same digit
       *[other] are left with the same digits
    } as { $second }.
explain-leftovers-lack = There can be no { $digits } in { $cells }, so there is none on the other side either.
explain-leftovers-have = The first side has its { $digit }, so the other has one too, in { $cells }.{ $count ->
        [1] {""}
       *[other] {" "}So no other cell can be { $digit } if that would leave it none of those places.
    }
explain-common-peer = In { $house }, the digit { $digit } can only go in { $cells }. A candidate that it would rule out from each of those places must be wrong.
explain-line-demand = Now, { $given }, { $rule } rules out { $struck }.
explain-line-broken = That is a contradiction: { $given }, { $rule } cannot be met.
explain-answer-barred = { $claim }, because of { $rule }.

## Variants: techniques

explain-name-last-cell = Last cell of a cage
explain-idea-last-cell = A cage has only one blank left. Subtract the cage's digits from its sum, and the result goes in that blank.
explain-tip-last-cell = Each time that you write a digit, look at its cage. A cage of two cells is settled as soon as one of them is.
explain-name-only-combination = Only combination
explain-idea-only-combination = Some sums can be made in just one way. Two cells that add up to 17 must be 8 and 9, in either order. So remove every other digit from the cells of such a cage.
explain-tip-only-combination = Start with the lowest and highest sums. In two cells these are 3, 4, 16 and 17, and in three cells they are 6, 7, 23 and 24.
explain-name-rule-of-45 = Rule of 45
explain-idea-rule-of-45 = A row, column or box holds each digit once, so its sum is known: 45 in a 9×9 grid, 21 in a 6×6 and 10 in a 4×4. If whole cages cover all but one of its cells, that cell holds the difference. The same goes for one cell that sticks out.
explain-tip-rule-of-45 = Look along the edges of the grid and of the boxes for a straight border that only one cage crosses. Add up the cages on one side of it.
explain-name-one-rule = One rule
explain-idea-one-rule = Take one line, mark or clue, and ask which digits can still obey it. A digit that fits in no way of doing so can be removed from its cell.
explain-tip-one-rule = Start with the rules that leave the least choice, such as a long thermometer or a black dot. Come back to a rule whenever one of its cells loses a digit.
explain-name-cage-combinations = Cage combinations
explain-idea-cage-combinations = List the sets of digits that make a cage's sum, and drop those that no longer fit its cells. Remove any digit that is in none of the sets that are left, or that leaves the other cells no way to finish one.
explain-tip-cage-combinations = Small cages have few combinations. In a cage of two cells, each digit that one cell loses takes its partner out of the other.
explain-name-needed-digit = Needed digit
explain-idea-needed-digit = Find a digit that a cage or a line holds however it is filled. For example, three cells that add up to 8 always have a 1. Remove that digit from any other cell that would rule out all its places there.
explain-tip-needed-digit = Look for cages that lie within one row, column or box, and have only one or two combinations left. See what those have in common.
explain-name-common-peer = Common peer
explain-idea-common-peer = Find a digit with few places in a row, column, box or other area that needs it. Try it in each place, and see what it rules out under all the rules of the puzzle. Whatever it rules out every time can be removed.
explain-tip-common-peer = Start where a digit has two places. Follow the diagonal, the cage or the knight's moves from one, and the row and column from the other, to where they meet.
explain-name-law-of-leftovers = Law of leftovers
explain-idea-law-of-leftovers = In a jigsaw, a few rows hold the same digits as just as many regions. So the cells that are only in those rows hold the same digits as the cells that are only in those regions. A digit that one side lacks can be removed from the other. It works with columns too.
explain-tip-law-of-leftovers = Lay a ruler between two rows or two columns. Look for a place where the regions cross it by only a few cells.
explain-name-split-cage = Split cage
explain-idea-split-cage = If only one cage crosses the edge of a box, or of some rows or columns, the rule of 45 gives the sum of its part on each side. Each part is then a smaller cage, with fewer combinations.
explain-tip-split-cage = Look for a large cage that lies across the edge of a box whose other cages all stay inside it.
explain-name-innies-and-outies = Innies and outies
explain-idea-innies-and-outies = The rule of 45 also gives the sum of several cells that are left over inside an area, or that stick out of it. Treat them as a hidden cage. Its digits may repeat, unless their cells share a row, column, box or cage.
explain-tip-innies-and-outies = Add up the cages of each box, row and column, and then of two or three together. Note each sum of up to four cells. A very low or very high one says the most.
explain-name-cage-overlap = Cage overlap
explain-idea-cage-overlap = A row, column or box has all its places for a digit inside one cage or line. So that cage or line must hold the digit, and any combination without it can be dropped.
explain-tip-cage-overlap = Go through a row, column or box one digit at a time, and start with the highest and the lowest. See whether the pencil marks for it all lie in one cage.
explain-name-rules-together = Rules together
explain-idea-rules-together = Two lines or marks share a cell, or one line goes on through several. Try the ways to obey them at once, and remember which of the cells must differ. Remove any digit that fits in none.
explain-tip-rules-together = Look for a cell with two dots or two neighbours on a line. If those neighbours share a row, column or box, the cell needs two different partners.
explain-name-innie-outie-difference = Innie-outie difference
explain-idea-innie-outie-difference = Some cages fill an area but for a few cells inside, and stick out by a few others. The rule of 45 then gives the difference between the two groups. Remove any digit that cannot keep that difference.
explain-tip-innie-outie-difference = Look for a border that two cages cross by one cell each, in opposite directions. A large difference says the most.
explain-name-killer-pair = Killer pair or triple
explain-idea-killer-pair = In one row, column or box, find two cages or cells that each need one of the same two digits. Between them they use up both, so no other cell there can take either. It works with three digits too.
explain-tip-killer-pair = Start from a cage with two combinations, and take one digit from each. Look along its row, column or box for a cell or another cage that needs one of those two.
explain-name-conflicting-combinations = Conflicting combinations
explain-idea-conflicting-combinations = Try each combination of a cage. If one would leave a nearby cell with no digit, or another cage with no combination, drop it. Then see what the others have in common.
explain-tip-conflicting-combinations = Compare two small cages in one row, column or box. Look for a combination of one that has a digit from every combination of the other.
explain-stop-not-in-grid = The grid has no such cell or digit.
