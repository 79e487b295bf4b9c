## Levels

explain-level-easy = 简单
explain-level-medium = 中等
explain-level-hard = 困难
explain-level-expert = 专家
explain-level-extreme = 极难

## Why there is no step

explain-stop-solved = 这道题已经解完了。
explain-stop-no-solution = 这些已知数无解，任何一步都通不到答案。请先检查已知数。
explain-stop-wrong-digits = 你填的数字中有{ $count }个是错的，请先改正。
explain-stop-wrong-candidates = 有{ $count }格的候选数里少了正确的数字，请先补回。
explain-stop-dead-end = 这些已知数有多个解，但没有一个与你填的内容相符。请退回几步。
explain-mistakes = 请检查 { $cells }。
explain-stop-several-solutions = 这个盘面有多个解，已经没有能确定的结论了：再往下只能靠猜。
explain-stop-timeout = 还没找到下一步，查找就停止了。

## Shared phrases

explain-notation = r3c5表示第3行第5列。各宫从左到右、从上到下编号。一格还能填的数字叫作它的候选数。
explain-idea = { $name }：{ $idea }
explain-titled = { $name }：{ $text }
explain-group = { $name }（{ $count }）：
explain-why-and-remove = { $why }删去{ $removals }。
explain-removal = { $cells }中的{ $digits }
explain-two-phrases = { $first }；{ $second }
explain-digit-in-cell = { $cell }的{ $digit }
explain-cell-in = { $house }的那一格
explain-cell-introduced = { $short }（{ $cell }）
explain-listed-row = 第{ $number }行
explain-listed-column = 第{ $number }列
explain-listed-box = 第{ $number }宫
explain-rows = { $list }
explain-columns = { $list }
explain-boxes = { $list }

## Where to look

explain-look-house = 看看{ $house }。
explain-look-digit = 看看{ $digit }在整个盘面上能填在哪里。
explain-look-digit-in = 看看{ $digit }在{ $houses }能填在哪里。
explain-look-chain = 从{ $cell }的候选数出发往下推。
explain-look-grave = 找找候选数多于两个的那几个空格。

## Patterns

explain-full-house = { $house }只剩{ $cell }空着，缺的数字只有{ $digit }。
explain-hidden-single = 在{ $house }中，只有{ $cell }能填{ $digit }，因为{ $because }。
explain-because-last-blank = 它是那里最后一个空格
explain-because-blocked = { $houses }已有的{ $digit }排除了其余所有空格
explain-because-struck = { $cells }的{ $digit }已在之前删去
explain-because-blocked-and-struck = { $cells }的{ $digit }已在之前删去，而{ $houses }已有的{ $digit }排除了其余空格
explain-naked-single = { $cell }只能填{ $digit }，因为其他八个数字都已出现在它所在的行、列或宫中。
explain-naked-single-struck = { $cell }只能填{ $digit }，因为它的{ $struck }已在之前删去，其他数字都已出现在它所在的行、列或宫中。
explain-locked = 在{ $base }中，{ $digit }只能填在{ $cells }。无论是哪一格，都在{ $cover }内，所以{ $cover }的其他格不能是{ $digit }。
explain-direct-locked = 在{ $base }中，{ $digit }只能填在{ $cells }，所以{ $cover }的其他格不能是{ $digit }。于是{ $house }中能填{ $digit }的只剩{ $cell }。
explain-naked-subset = 在{ $house }中，{ $cells }只能填{ $digits }。这几格正好用完这几个数字，所以{ $house }的其他格不能再填它们。
explain-hidden-subset = 在{ $house }中，{ $digits }只能填在{ $cells }。它们占满了这几格，别的数字就填不进去了。
explain-direct-subset = 在{ $house }中，{ $digits }只能填在{ $cells }，正好占满这几格。于是{ $house }中能填{ $digit }的只剩{ $cell }。
explain-fish =
    在{ $base }中，{ $digit }只能填在{ $cover }上。{ $by ->
        [rows] 这几行各需要一个{ $digit }，而且必须在不同的列。
       *[columns] 这几列各需要一个{ $digit }，而且必须在不同的行。
    }这样{ $cover }都有了{ $digit }，其中的其他格就不能是{ $digit }。
explain-finned-fish = 在{ $base }中，{ $digit }只能填在{ $cover }上，或者填在{ $fins }（称为“鳍”）。如果鳍是{ $digit }，同宫的其他格就不是。如果不是，{ $cover }的{ $digit }就都来自{ $base }。无论哪种情况，{ $cover }上与鳍同宫的其他格都不能是{ $digit }。
explain-two-strong-links = 在{ $first }中，{ $digit }填在{ $first_near }或{ $first_far }；在{ $second }中，它填在{ $second_near }或{ $second_far }。{ $first_near }和{ $second_near }同在{ $joint }，不能都是{ $digit }，所以{ $first_far }和{ $second_far }至少有一个是{ $digit }。与这两格都同行、同列或同宫的格子不能是{ $digit }。
explain-empty-rectangle = 在{ $block }中，{ $digit }只能填在{ $near_arm }或{ $far_arm }上。假设{ $cell }是{ $digit }，它就占了{ $near_arm }的{ $digit }，并排除{ $near }。于是{ $line }的{ $digit }只能在{ $far }，又占了{ $far_arm }的{ $digit }。这样{ $block }就没有地方填{ $digit }了，所以{ $cell }不能是{ $digit }。
explain-wing = { $pivot }是{ $digits }。如果是{ $x }，{ $first }就是{ $z }；如果是{ $y }，{ $second }就是{ $z }。
explain-xy-wing = { $cases }所以{ $first }和{ $second }至少有一格是{ $z }，与这两格都同行、同列或同宫的格子不能是{ $z }。
explain-xyz-wing = { $cases }所以这三格中总有一格是{ $z }，与这三格都同行、同列或同宫的格子不能是{ $z }。
explain-w-wing = { $first }和{ $second }都只能是{ $digits }。如果两格都是{ $x }，就排除了{ $near }和{ $far }，而{ $house }只有这两格能填{ $x }。所以{ $first }和{ $second }至少有一格是{ $z }，与这两格都同行、同列或同宫的格子不能是{ $z }。
explain-unique = 如果{ $cells }只填{ $digits }，这两个数字就可以互换，题目会有两个解。本题有唯一解，所以其中必有一格要填别的数字。{ $escape }
explain-unique-one-cell = 只有{ $cell }还能填别的数字。
explain-unique-hidden = 因此{ $cells }中最多一格是{ $pair }。在{ $house }中，{ $digits }除此之外只能填在{ $partners }，别的数字就填不进去了。
explain-unique-locked = 只有{ $cells }还能填别的数字，而{ $house }又只有这两格能填{ $digit }。所以一格填别的数字，另一格填{ $digit }，两格都不是{ $other }。
explain-unique-opposite = 只有{ $cells }还能填别的数字。在{ $lines }中，{ $digit }只能填在这四个角。所以这两格只要有一格是{ $digit }，另一格也是，就没有哪个角能填别的数字了。因此两格都不是{ $digit }。
explain-extra-digit = 也就是说，{ $cells }是{ $digit }。与这几格都同行、同列或同宫的格子不能是{ $digit }。
explain-extra-subset = 也就是说，{ $cells }是{ $extras }。那一格与{ $partners }一起用完了{ $digits }，所以{ $house }的其他格不能再填它们。
explain-grave = 如果没有{ $extras }，每个空格都恰有两个候选数，每个缺少的数字在各行、列、宫中也都恰有两个位置。这样的盘面不可能有唯一解，而本题有唯一解。{ $escape }
explain-grave-one-cell = 所以{ $cell }是{ $digits }。
explain-grave-locked = 所以{ $cells }要填它多出的候选数。{ $house }只有这两格能填{ $digit }，所以另一格是{ $digit }，两格都不能是别的数字。
explain-hidden-rectangle = 如果{ $cells }只填{ $digits }，这两个数字就可以互换，得到第二个解。在{ $row }和{ $column }中，{ $digit }只能填在这几格。所以如果{ $corner }是{ $other }，与它相邻的两个角就都是{ $digit }，{ $pair }就是{ $other }。本题有唯一解，所以{ $corner }不是{ $other }。
explain-avoidable-rectangle = { $placed }都不是已知数。再填上{ $rest }，这四格中的两个数字就可以互换，得到第二个解，而本题有唯一解。{ $escape }
explain-remote-pair = 把{ $orange }涂成橙色，{ $blue }涂成蓝色。它们都只能是{ $digits }，而且一格接一格交替出现。所以橙色格都填其中一个数字，蓝色格都填另一个。与两种颜色的格子都同行、同列或同宫的格子，这两个数字都不能填。
explain-colours = 某一行、列或宫只有两格能填{ $digit }时，给这两格涂上相反的颜色：{ $orange }为橙色，{ $blue }为蓝色。橙色格全是{ $digit }，否则蓝色格全是{ $digit }。
explain-colour-trap = { $colours }所以与两种颜色的格子都同行、同列或同宫的格子不能是{ $digit }。
explain-colour-wrap = { $colours }但{ $clash }都是橙色，又在同一行、列或宫，所以橙色格都不是{ $digit }。
explain-more-colours = { $colours }绿色的{ $green }和黄色的{ $yellow }也是这样。{ $first }和{ $second }在同一行、列或宫，所以橙色和绿色不能同时成立。
explain-multi-trap = { $colours }因此蓝色和黄色至少有一种成立。与蓝色格和黄色格都同行、同列或同宫的格子不能是{ $digit }。
explain-multi-wrap = { $colours }{ $first }和{ $second }也是这样，所以橙色和黄色也不能同时成立。绿色和黄色必有一种成立，因此橙色格都不是{ $digit }。
explain-mixed-fish = { $base }各需要一个{ $digit }，能填的位置都在{ $cover }内，两边个数相同。这样后者都有了{ $digit }，其中的其他格就不能是{ $digit }。
explain-finned-mixed-fish = 把{ $fins }称为“鳍”。如果鳍不是{ $digit }，{ $base }就各需要一个{ $digit }，能填的位置都在{ $cover }内；两边个数相同，所以后者的其他格都不能是{ $digit }。如果鳍是{ $digit }，与鳍的每一格都同行、同列或同宫的格子就不能是{ $digit }。有些格子在两种情况下都被排除。
explain-bent-set = { $cells }这四格总共只有{ $digits }。{ $others }各自最多填一格，因为它的位置在同一行、列或宫。所以至少有一格是{ $z }。别的格子填{ $z }会把这四格中的{ $z }全部排除的话，就不能填{ $z }。
explain-set = { $cells }（候选数{ $digits }）
explain-two-sets = 看这两组格子：一组是{ $first }，另一组是{ $second }。每组的候选数都只比格数多一个，所以每组只能少用一个数字。
explain-sets-linked-once = { $sets }一组填了{ $x }，就会排除另一组所有的{ $x }，所以必有一组用不上{ $x }，这一组就一定要用{ $z }。别的格子填{ $z }会把两组中的{ $z }全部排除的话，就不能填{ $z }。
explain-sets-linked-twice = { $sets }{ $digits }各自只能填在其中一组，因为它的位置在同一行、列或宫。所以每组各用其中一个，并用上本组其余所有数字。别的格子填某个数字会使这两组缺少要用的数字的话，就不能填它。
explain-sector = { $house }的{ $digits }
explain-locked-sectors = { $cells }这{ $count }格只能用这些数字来填：{ $sectors }。每个只能用一次，总共又正好是{ $count }个，所以全都要用上。别的格子填某个数字会把其中一个的位置全部排除的话，就不能填它。
explain-tridagon = { $cells }这十二格在四个宫中各成一条斜线，其中一条与另外三条方向相反。无论怎样把{ $digits }填进其中三宫，到第四宫都会冲突，所以必有一格要填别的数字。{ $escape }
explain-guardians = 也就是说，{ $guardians }。
explain-aligned = 试遍{ $cells }的所有填法。有些填法会使另一格无数可填；某个候选数的所有填法都失败，它就是错的。
explain-line-emptied = 填入{ $filling }后，{ $cell }无数可填。

## Chains

explain-contradiction-true = 在{ $cell }填{ $digit }会导致矛盾。
explain-contradiction-false = { $cell }不填{ $digit }会导致矛盾，所以它是{ $digit }。
explain-trial = 试着在{ $cell }填{ $digit }。之后无论怎样继续，都会出现矛盾。
explain-either-way = { $cell }要么是{ $digit }，要么不是。
explain-every-digit = { $cell }是{ $digits }。
explain-every-place = 在{ $house }中，{ $digit }填在{ $cells }。
explain-every-case = { $cases }每种情况都能推出{ $claim }。
explain-every-case-or-fails = { $cases }除去出现矛盾的情况，都能推出{ $claim }。
explain-chain = 由下面几步可知：{ $first }，否则{ $last }。两者都会排除的候选数一定是错的。
explain-chain-returns = 如果{ $off }，由下面几步反而推出{ $on }，所以它一定成立。
explain-loop = 下面几步最后绕回起点。所以要么每一步都照所写的成立，要么每一步都取另一个选择。两种情况都会排除的候选数一定是错的。
explain-blossom = { $stem }是{ $digits }。由下面几步可知，每种选择都使某一组格子中必有{ $z }。别的格子填{ $z }会把这几组中的{ $z }全部排除的话，就不能填{ $z }。
explain-cycle = { $cases }由下面几步可知，每种选择都决定了一整圈格子。两种情况都会排除的候选数一定是错的。

## The lines of a chain

explain-is = { $cell }是{ $digit }
explain-is-not = { $cell }不是{ $digit }
explain-are-not = { $cells }都不是{ $digit }
explain-ground-cell = 它没有别的候选数了
explain-ground-house = { $house }没有别的地方填{ $digit }
explain-ground-set = { $cells }只剩{ $digits }，全都要用上
explain-line-first-link = 如果{ $off }，那么{ $on }：{ $because }。
explain-line-link = 如果{ $given }，那么{ $off }，所以{ $on }：{ $because }。
explain-given-nothing = 就现在的盘面看
explain-given-digits = 有了{ $digits }
explain-given-removed = 排除了{ $removed }
explain-given-both = 有了{ $digits }，又排除了{ $removed }
explain-line-suppose = 假设{ $claim }。
explain-line-last-place = 那么{ $claim }：{ $given }，{ $house }只剩这一格能填{ $digit }。
explain-line-last-digit = 那么{ $claim }：{ $given }，它没有别的候选数了。
explain-line-pattern = { $given }，{ $pattern }，从而排除{ $struck }。
explain-inner-locked = { $base }的{ $digit }只能在{ $cover }内
explain-inner-hidden-pair = { $house }的{ $digits }只能在{ $cells }
explain-inner-naked-pair = { $cells }就用完了{ $house }的{ $digits }
explain-inner-x-wing = { $base }的{ $digit }只能在{ $cover }上，构成X翼
explain-line-rules-out = { $cell }的{ $digit }排除了{ $struck }。
explain-line-refuted = 这次尝试失败，所以{ $claim }。
explain-line-no-digit = 这就矛盾了：{ $given }，{ $cell }无数可填。
explain-line-no-place = 这就矛盾了：{ $given }，{ $house }没有地方填{ $digit }。
explain-line-repeated = 这就矛盾了：{ $house }的{ $cell }已经是{ $digit }。

## Questions

explain-answer = 所以{ $claim }。
explain-answer-wrong = 所以{ $cell }的{ $digit }是错的。
explain-answer-clue = { $cell }的{ $digit }是已知数。
explain-answer-seen = { $claim }，因为{ $house }的{ $cell }已经是{ $digit }。
explain-answer-struck = { $cell }的{ $digit }已在之前删去，删得没错。
explain-unlocks = 随后可以填出{ $singles }。
explain-finishes = 之后只用排除法和唯余法就能解完。
explain-unlocks-and-finishes = 随后可以填出{ $singles }，之后只用排除法和唯余法就能解完。
explain-not-planned = 来不及找出较短的解法，所以每一步都取当时最简单的。

## Techniques

explain-name-full-house = 最后一格
explain-idea-full-house = 某一行、列或宫只剩一个空格。它还缺的那个数字就填在这一格。
explain-name-hidden-single = 排除法
explain-idea-hidden-single = 某个数字在一行、一列或一宫中只剩一个位置。它总得有地方填，所以就填在那里。
explain-name-direct-pointing = 直观宫区块
explain-idea-direct-pointing = 找一个宫，某个数字在其中的位置都在同一行。这一行的这个数字必定在这一宫内，所以这一行的其他格不能填它。于是它在另一宫中只剩一个位置，就填在那里。把行换成列也一样。
explain-name-direct-claiming = 直观行列区块
explain-idea-direct-claiming = 找一行，某个数字在其中的位置都在同一宫。这一宫的这个数字必定在这一行上，所以这一宫的其他格不能填它。于是它在另一行中只剩一个位置，就填在那里。把行换成列也一样。
explain-name-direct-hidden-pair = 直观隐性数对
explain-idea-direct-hidden-pair = 在一行、一列或一宫中，找两个只能填在同样两格的数字。它们会占满这两格，别的数字就填不进去。于是第三个数字只剩一个位置，就填在那里。
explain-name-naked-single = 唯余法
explain-idea-naked-single = 某一格除了一个数字以外，其他数字都已被排除，所以这一格只能填剩下的那一个。
explain-name-direct-hidden-triple = 直观隐性三数组
explain-idea-direct-hidden-triple = 在一行、一列或一宫中，找三个只能填在同样三格之内的数字。它们会占满这三格，别的数字就填不进去。于是第四个数字只剩一个位置，就填在那里。
explain-name-pointing = 宫区块
explain-idea-pointing = 找一个宫，某个数字在其中的位置都在同一行或同一列。它必定填在这些位置之一，所以不能再出现在这一行或这一列的其他地方。
explain-name-claiming = 行列区块
explain-idea-claiming = 找一行或一列，某个数字在其中的位置都在同一宫。它必定填在这些位置之一，所以不能再出现在这一宫的其他地方。
explain-name-naked-pair = 显性数对
explain-idea-naked-pair = 在一行、一列或一宫中，找两个都只能填同样两个数字的格子。一格填其中一个，另一格就填另一个。所以这一行、列或宫的其他格都不能填这两个数字。
explain-name-x-wing = X翼
explain-idea-x-wing = 找两行，某个数字在每行都只有两个位置，而且都在同样的两列。这两列的这个数字必定来自这两行，所以这两列的其他格都不能填它。行和列可以对调。
explain-name-hidden-pair = 隐性数对
explain-idea-hidden-pair = 在一行、一列或一宫中，找两个只能填在同样两格的数字。它们会占满这两格，所以这两格中的其他候选数都可以删去。
explain-name-naked-triple = 显性三数组
explain-idea-naked-triple = 在一行、一列或一宫中，找三个格子，它们能填的数字合起来只有三个。这三格会用完这三个数字，所以这一行、列或宫的其他格都不能填它们。
explain-name-swordfish = 剑鱼
explain-idea-swordfish = 找三行，某个数字在其中的位置都不超出同样的三列。每行都要把它填在不同的列，所以这三列的这个数字都来自这三行，这三列的其他格都不能填它。行和列可以对调。
explain-name-hidden-triple = 隐性三数组
explain-idea-hidden-triple = 在一行、一列或一宫中，找三个只能填在同样三格之内的数字。它们会占满这三格，所以这三格中的其他候选数都可以删去。
explain-name-skyscraper = 摩天楼
explain-idea-skyscraper = 找两行，某个数字在每行都只有两个位置，其中各有一个在同一列。这一列只能有一个这个数字，所以另外两个位置至少有一个是它。与那两个位置都同行、同列或同宫的格子就不能填它。行和列可以对调。
explain-name-two-string-kite = 双线风筝
explain-idea-two-string-kite = 找一行和一列，某个数字在其中各只有两个位置，一共是四个不同的格子，而且各有一个在同一宫。这一宫只能有一个这个数字，所以远端的两个位置至少有一个是它。与这两个远端都对齐的那一格就不能填它。
explain-name-xy-wing = XY翼
explain-idea-xy-wing = 找一个只能填两个数字的格子，比如1和2。再找一个只能填1和3的格子，以及一个只能填2和3的格子，它们各自与第一格同行、同列或同宫。第一格无论填哪个，后两格总有一格是3。所以与后两格都同行、同列或同宫的其他格子不能填3。
explain-name-xyz-wing = XYZ翼
explain-idea-xyz-wing = 找一个只能填三个数字的格子，比如1、2、3。再找一个只能填1和3的格子，以及一个只能填2和3的格子，它们各自与第一格同行、同列或同宫。第一格无论填哪个，这三格总有一格是3。所以与这三格都同行、同列或同宫的其他格子不能填3。
explain-name-w-wing = W翼
explain-idea-w-wing = 找两个相隔较远、都只能填同样两个数字的格子，比如1和2。如果两格都填1会使某一行、列或宫没有地方填1，那么至少有一格是2。所以与这两格都同行、同列或同宫的格子不能填2。
explain-name-empty-rectangle = 空矩形
explain-idea-empty-rectangle = 找一个宫，某个数字在其中的位置都在某一行和某一列上。试着把它填在这一行的宫外某格。如果这又迫使它落在那一列的宫外，这一宫就没有地方填它了。所以试填的那一格不能是这个数字。
explain-name-finned-x-wing = 带鳍X翼
explain-idea-finned-x-wing = 某个数字在两行中只能填在同样的两列，只是在某一宫里还多出几个位置，称为“鳍”。要么鳍是这个数字，要么这两列的这个数字都来自这两行。无论哪种情况，这两列中与鳍同宫的其他格都不能填它。行和列可以对调。
explain-name-finned-swordfish = 带鳍剑鱼
explain-idea-finned-swordfish = 某个数字在三行中只能填在同样的三列之内，只是在某一宫里还多出几个位置，称为“鳍”。要么鳍是这个数字，要么这三列的这个数字都来自这三行。无论哪种情况，这三列中与鳍同宫的其他格都不能填它。行和列可以对调。
explain-name-unique-rectangle = 唯一矩形
explain-idea-unique-rectangle = 看位于两个宫内、排成矩形的四个空格。如果它们只填两个数字，比如1和2，把1和2互换就会得到第二个解。题目只有一个解，所以必有一个角要填别的数字。如果只有一个角能填别的，就从它删去1和2。
explain-name-unique-loop = 唯一环
explain-idea-unique-loop = 看连成一圈的六个或更多空格，它经过的每行、每列、每宫都恰好有其中两格。如果它们只填两个数字，互换后就会得到第二个解。题目只有一个解，所以必有一格要填别的数字。如果只有一格能填别的，就从它删去这两个数字。
explain-name-naked-quad = 显性四数组
explain-idea-naked-quad = 在一行、一列或一宫中，找四个格子，它们能填的数字合起来只有四个。这四格会用完这四个数字，所以这一行、列或宫的其他格都不能填它们。
explain-name-jellyfish = 水母
explain-idea-jellyfish = 找四行，某个数字在其中的位置都不超出同样的四列。每行都要把它填在不同的列，所以这四列的这个数字都来自这四行，这四列的其他格都不能填它。行和列可以对调。
explain-name-hidden-quad = 隐性四数组
explain-idea-hidden-quad = 在一行、一列或一宫中，找四个只能填在同样四格之内的数字。它们会占满这四格，所以这四格中的其他候选数都可以删去。
explain-name-bivalue-universal-grave = 全双值坟墓（BUG）
explain-idea-bivalue-universal-grave = 假如每个空格都恰有两个候选数，每个还缺的数字在各行、列、宫中也都恰有两个位置，这样的盘面不可能只有一个解。所以，如果盘面只比这种局面多出几个候选数，其中必有一个是对的。只多出一个时，就把它填上。
explain-name-aligned-pair-exclusion = 对齐数对排除
explain-idea-aligned-pair-exclusion = 选两个格子，写出同时填这两格的所有填法。划掉会使别的格子无数可填的那些。如果某格填某个数字的填法全被划掉，就从这一格删去这个数字。
explain-name-x-cycle = X环
explain-idea-x-cycle = 选一个数字，把它的一些位置连成一圈，每格与下一格同行、同列或同宫，而且每隔一对，那两格就是它在那里仅有的两个位置。于是圈上每隔一格就是这个数字，一共只有两种填法。两种填法都会排除的格子不能填它。
explain-name-y-cycle = Y环
explain-idea-y-cycle = 恰有两个候选数的格子连成一圈，每一格都决定下一格，所以这一圈只有两种填法。两种填法都会排除的候选数可以删去。
explain-name-turbot-fish = 多宝鱼
explain-idea-turbot-fish = 试着在某格填一个数字。某一行、列或宫因此只剩一个位置能填它，就把它也填上。如果这时另一行、列或宫完全没有地方填它了，最初那一格就不能是这个数字。
explain-name-x-chain = X链
explain-idea-x-chain = 试着在某格填一个数字，之后只跟着这个数字推。每当某一行、列或宫仅有的两个位置被排除了一个，就把它填在另一个。如果最后某一行、列或宫没有地方填它，最初那一格就不能是这个数字。
explain-name-mixed-cycle = 混合环
explain-idea-mixed-cycle = 找一些必有一个成立的候选数对：某格仅有的两个候选数，或某个数字在一行、列或宫中仅有的两个位置。把它们连成一圈，使每一对的第二个排除下一对的第一个。于是要么各对的第一个全成立，要么第二个全成立。两种情况都会排除的候选数可以删去。
explain-name-forcing-chain = 强制链
explain-idea-forcing-chain = 试着在某格填一个数字。它推出第二个数字，第二个又推出第三个，一个接一个。如果最后推出的数字与最初试填的冲突，试填的数字就是错的，把它从那一格删去。
explain-name-remote-pair = 远程数对
explain-idea-remote-pair = 找四个或更多都只能填同样两个数字的格子，每格与下一格同行、同列或同宫。沿着这条路，两个数字必定交替出现，所以第一格与第四格、第六格等等各填其中一个。与这样的两格都同行、同列或同宫的格子，这两个数字都不能填。
explain-name-simple-colouring = 简单染色法
explain-idea-simple-colouring = 选一个数字。某一行、列或宫只有两格能填它时，给这两格涂上不同的颜色，再从它们继续涂下去。必有一种颜色的格子全是这个数字。所以，两种颜色都会排除的格子不能填它。某种颜色在同一行、列或宫出现两次，就从这种颜色的所有格子中删去这个数字。
explain-name-multi-colouring = 多重染色法
explain-idea-multi-colouring = 像简单染色法那样，把某个数字的位置分两片上色：一片是橙色对蓝色，另一片是绿色对黄色。如果某个橙色格与某个绿色格同行、同列或同宫，这两种颜色就不能都是这个数字，所以蓝色和黄色至少有一种是。蓝色和黄色都会排除的格子不能填它。
explain-name-hidden-rectangle = 隐性唯一矩形
explain-idea-hidden-rectangle = 四个空格位于两个宫内、排成矩形，其中一个角只能填两个数字，比如1和2。在它的对角所在的行和列中，1只能填在矩形内。对角如果填2，矩形就全是1和2，互换后会得到第二个解。所以对角不能填2。
explain-name-avoidable-rectangle = 可避免矩形
explain-idea-avoidable-rectangle = 四个格子位于两个宫内、排成矩形，而且都不是已知数。比如你已在三个角依次填了1、2、1。第四个角如果填2，把1和2互换就会得到第二个解。题目只有一个解，所以这个角不是2。
explain-name-wxyz-wing = WXYZ翼
explain-idea-wxyz-wing = 找四个格子，它们能填的数字合起来只有四个，比如1到4。如果1、2、3各自在这四格中的位置都在同一行、列或宫，它们就各只能用一次，于是至少有一格是4。所以，某格填4会把这四格中的4全部排除的话，它就不能填4。
explain-name-finned-jellyfish = 带鳍水母
explain-idea-finned-jellyfish = 某个数字在四行中只能填在同样的四列之内，只是在某一宫里还多出几个位置，称为“鳍”。要么鳍是这个数字，要么这四列的这个数字都来自这四行。无论哪种情况，这四列中与鳍同宫的其他格都不能填它。行和列可以对调。
explain-name-xy-chain = XY链
explain-idea-xy-chain = 只用恰有两个候选数的格子。比如第一格不是5，它就是另一个数字；这决定了第二格，第二格又决定第三格，依此类推。如果最后一格因此是5，那么首尾两格至少有一格是5。与首尾两格都同行、同列或同宫的格子不能填5。
explain-name-sue-de-coq = 融合式待定数组
explain-idea-sue-de-coq = 在一行或一列与一宫相交处取两三格，再从这条线的其余部分和这一宫的其余部分各取几格。如果它们能填的数字合起来与格数一样多，而且每个数字都不可能用两次，那么每个数字都要用上。别的格子填某个数字会把它在这些格中的位置全部排除的话，就不能填它。
explain-name-als-xz = 双待定数组（ALS-XZ）
explain-idea-als-xz = 待定数组（ALS）是同一行、列或宫中的一组格子，候选数比格数多一个。它只要少一个数字，其余的就都要用上。找两个都含有同样两个数字的待定数组，比如1和2，而且任何一组填1都会排除另一组所有的1。于是总有一组没有1，它就一定要用2。所以，某格填2会把两组中的2全部排除的话，它就不能填2。
explain-name-grouped-loop = 带区块的环
explain-idea-grouped-loop = 找一些成对的位置，每一对必有一处成立。一宫中并排的两三格可以算作一个位置。把它们连成一圈，使每一对的第二处排除下一对的第一处。于是要么各对的第一处全成立，要么第二处全成立。两种情况都会排除的候选数可以删去。
explain-name-grouped-chain = 带区块的链
explain-idea-grouped-chain = 假设某个数字不在它仅有的两个位置之一，那它就在另一处。这又排除下一个位置，从而推出再下一个，依此类推。一宫中并排的两三格可以算作一个位置。所以起点和终点至少有一处成立。两处都会排除的候选数可以删去。
explain-name-als-xy-wing = 三待定数组（ALS-XY翼）
explain-idea-als-xy-wing = 待定数组（ALS）是同一行、列或宫中的一组格子，候选数比格数多一个。它只要少一个数字，其余的就都要用上。这里三组连在一起：比如第一组不填5，它要用的某个数字就会排除第二组里所有的这个数字，第二组又同样排除第三组的一个数字，于是第三组必须填5。所以，某格填5会把第一组和第三组中的5全部排除的话，它就不能填5。
explain-name-death-blossom = 死亡绽放
explain-idea-death-blossom = 选一个候选数很少的格子，逐个试填。每次试填都使附近某一组格子少一个数字，而这一组本来只多出一个，于是其余的都要用上。比如每次试填都迫使相应的那一组填5，那么某格填5会把各组中的5全部排除的话，它就不能填5。
explain-name-als-chain = 待定数组链
explain-idea-als-chain = 待定数组（ALS）是同一行、列或宫中的一组格子，候选数比格数多一个。它只要少一个数字，其余的就都要用上，这又会占去下一组或下一格的一个数字。假设起点不填某个数字，一路推到终点必须填某个数字，可知两处至少有一处成立。两处都会排除的候选数可以删去。
explain-name-franken-fish = 宫内鱼
explain-idea-franken-fish = 选几个行和宫，某个数字在它们之间没有共同的位置，所以各需要一个这个数字。如果同样多的列和宫能盖住所有这些位置，后者的这个数字就都来自你选的那几个，所以后者的其他格都不能填它。行和列可以对调。
explain-name-mutant-fish = 交叉鱼
explain-idea-mutant-fish = 任意选几个行、列或宫，某个数字在它们之间没有共同的位置，所以各需要一个这个数字。如果同样多的另外几个行、列或宫能盖住所有这些位置，后者的这个数字就都来自你选的那几个，所以后者的其他格都不能填它。
explain-name-tridagon = 三值死环
explain-idea-tridagon = 四个宫排成矩形，每宫都有排成斜线的三格，能填同样的三个数字。如果其中一条斜线与另外三条方向相反，只用这三个数字填这十二格就一定会冲突，所以必有一格要填别的数字。如果只有一格能填别的，就从它删去这三个数字。
explain-name-sk-loop = 多米诺环（SK环）
explain-idea-sk-loop = 在构成矩形的四个宫里，各取同一行的两个空格和同一列的两个空格，这十六格落在两行两列上。把它们的每个候选数归到所在的行、列或宫，一个数字在那里只能用一次。如果十六个“某处的某数字”就能包括全部候选数，那就个个都要用上。所以这些数字可以从各自那一行、列或宫的其他格中删去。
explain-name-multi-sector-locked-set = 网（多区域数组）
explain-idea-multi-sector-locked-set = 看几行与几列相交处的空格。用尽量少的几项包括它们的全部候选数，每一项形如“第2行的5”或“第4列的7”，只能填一格。如果项数正好等于空格数，那就项项都要用上。所以每一项的数字可以从它那一行、列或宫的其他格中删去。
explain-name-aligned-triple-exclusion = 对齐三数组排除
explain-idea-aligned-triple-exclusion = 选三个格子，写出同时填这三格的所有填法。划掉会使别的格子无数可填的那些。如果某格填某个数字的填法全被划掉，就从这一格删去这个数字。
explain-name-nishio = 西尾法
explain-idea-nishio = 试着在某格填一个数字，不管其他数字。哪里只剩一个位置能填它，就把它填上。如果最后某一行、列或宫没有地方填它，最初那一格就不能是这个数字。
explain-name-cell-forcing-chains = 单格强制链
explain-idea-cell-forcing-chains = 把某一格的候选数逐个试填，看各自推出什么。其中必有一个是对的。所以，如果它们都在某处填出同一个数字，或都排除同一个候选数，这个结论就一定成立。
explain-name-region-forcing-chains = 区域强制链
explain-idea-region-forcing-chains = 把某个数字在一行、一列或一宫中的位置逐个试填，看各自推出什么。其中必有一个是对的。所以，如果它们都在某处填出同一个数字，或都排除同一个候选数，这个结论就一定成立。
explain-name-supposition = 假设法
explain-idea-supposition = 假设某格是某个数字，把由此推出的数字填下去。如果某一格无数可填，或某一行、列或宫没有地方填某个数字，假设就是错的。把这个数字从那一格删去。
explain-name-dynamic-forcing-chains = 动态强制链
explain-idea-dynamic-forcing-chains = 试填一个数字往下推，途中得到的结论都可以拿来用。如果出现矛盾，这次试填就是错的。也可以把某一格的每个候选数，或某个数字在一行、列或宫中的每个位置都这样试一遍：它们共同的结论一定成立。
explain-name-dynamic-forcing-chains-plus = 带结构的动态强制链
explain-idea-dynamic-forcing-chains-plus = 试填一个数字往下推，途中还可以用上区块、数对和X翼这些较简单的技巧。如果出现矛盾，这次试填就是错的。也可以把某一格的每个候选数，或某个数字在一行、列或宫中的每个位置都这样试一遍：它们共同的结论一定成立。
explain-name-trial-and-error = 试数法
explain-idea-trial-and-error = 这是最后的办法。试填一个数字往下推；推不动时，在此基础上再试填一个。如果无论怎样继续都会出现矛盾，最初的数字就是错的，把它从那一格删去。

## How to find each technique

explain-tip-full-house = 找快要填满的行、列或宫，从1数到9，看缺哪一个。
explain-tip-hidden-single = 选一个盘面上已出现多次的数字。每出现一次，就排除它所在的行和列。再看还缺它的宫里剩下哪些空格。
explain-tip-naked-single = 选一个所在行、列、宫都比较满的空格。从1数到9，跳过其中已有的数字。剩下的数字叫作这一格的候选数。
explain-tip-direct-locked = 某个数字只剩并排的两三个位置时，就当它已经填在那里。再看附近有没有哪一宫、行或列只剩一个位置能填它。不需要标候选数。
explain-tip-direct-subset = 在一行、一列或一宫中，找被排除在同样几格之外的两三个数字。把剩给它们的格子当作已填，再看有没有别的数字只剩一个位置。
explain-tip-pointing = 一次看一个数字，逐宫检查。如果它在某宫的位置排成一条短线，就顺着这条线往宫外看。
explain-tip-claiming = 一次看一个数字，逐行逐列检查。如果它的位置都在一宫内，就看这一宫的其他格。
explain-tip-naked-pair = 先标全候选数，再在每行、每列、每宫中找两个只有同样两个候选数的格子。
explain-tip-hidden-subset = 在一行、一列或一宫中，记下位置很少的数字，比较它们的位置。这些格子里可能还有别的候选数，所以叫“隐性”。
explain-tip-naked-subset = 从候选数少的一格开始，在同一行、列或宫中加入带来新数字不多的格子。每格不必含有全部数字：候选数分别为1和2、2和3、1和3的三格就是一个三数组。
explain-tip-x-wing = 一次只看一个数字。记下它只有两个位置的那些行，看其中有没有两行正好对齐。再对各列做一遍。
explain-tip-fish = 一次只看一个数字，挑出它位置很少的几行，数一数这些位置总共占了几列。每行不必用到所有这些列。
explain-tip-two-links = 一次只看一个数字。某一行、列或宫只有两个位置能填它时，就把这两个位置连起来。再找两条这样的连线，它们各有一端在同一行、列或宫。
explain-tip-xy-wing = 只看恰有两个候选数的格子，逐个当作第一格。在它所在的行、列、宫中再找两个这样的格子，分别含有它的一个数字。
explain-tip-bent = 从有三四个候选数的一格开始，找只含这些数字的格子：有的与它同宫，有的与它同行或同列。
explain-tip-unique = 从只有同样两个候选数的格子出发，看补全图形的那几格是否也能填这两个数字。只有确定题目有唯一解时才能用。
explain-tip-grave = 快解完时，看看是否除一格以外，每个空格都只有两个候选数。在那一格中，多出的候选数就是在它那一行有三个位置的数字。
explain-tip-same-pairs = 只看恰有两个候选数的格子，找候选数相同却不同行、不同列也不同宫的两格。再看它们之间的格子能不能把两者连起来。
explain-tip-empty-rectangle = 一次只看一个数字，找它的位置排成L形、T形或十字形的宫。顺着其中一臂往宫外看，直到遇上只有两个位置能填它的一行或一列。
explain-tip-finned = 找只因多出一两个候选位置而不成立的X翼、剑鱼或水母。如果多出的位置都在同一宫，就在这一宫里找能删去的候选数。
explain-tip-colouring = 选一个在许多行、列、宫中都只有两个位置的数字。给一个位置上色，给与它成对的位置涂另一种颜色，一直涂到不能继续。
explain-tip-avoidable = 在自己填的数字中，找只用了两个数字的矩形的三个角。四个角都不能是已知数。只有确定题目有唯一解时才能用。
explain-tip-aligned = 选几个格子，它们与若干候选数很少的格子同行、同列或同宫。某种填法可能使之无数可填的，正是后面这些格子。
explain-tip-xy-chain = 只看恰有两个候选数的格子。给其中一格选一个数字，看它决定了哪一个这样的格子。一格一格推下去，直到最初没选的那个数字出现。
explain-tip-sue-de-coq = 在一行或一列与一宫相交处，找候选数合起来有四个的两格。再在这条线上找只含其中两个数字的一格，在这一宫中找只含另外两个的一格。
explain-tip-x-chain = 一次只看一个数字。某一行、列或宫只有两个位置能填它时，就把这两个位置连起来。沿一条连线走到头，再跳到起点与它同行、同列或同宫的另一条，如此继续。
explain-tip-chain = 从恰有两个候选数的格子开始，试填其中一个，看它排除了什么。哪一格因此只剩一个数字，或哪个数字只剩一个位置，就从那里接着推。
explain-tip-supposition = 选一个恰有两个候选数的格子，假设其中一个，把推出的数字轻轻记下。推了几步还没有矛盾，就擦掉，换个地方再试。
explain-tip-two-sets = 最小的待定数组是有两个候选数的一格，其次是候选数合起来有三个的两格。找有两个相同数字的两组，看其中一个数字的位置是否都在同一行、列或宫。
explain-tip-grouped = 某个数字在一行、一列或一宫中可能有三四个位置，却只分成两堆。如果每堆都在一条线与一宫的相交处，就把每堆当作一个位置。
explain-tip-set-chain = 先像XY链那样，在恰有两个候选数的格子之间推下去。接不上时，就找候选数合起来有三个的两格，或合起来有四个的三格。
explain-tip-blossom = 从有两三个候选数的一格开始。对它的每个候选数，找同一行、列或宫中候选数比格数多一个、而且会因此少掉这个数字的一组格子。
explain-tip-mixed-fish = 先学会X翼和剑鱼。然后一次只看一个数字，从它位置最少的行、列、宫入手。
explain-tip-tridagon = 它只出现在最难的题目中。找几乎不在已知数中出现的三个数字，看哪些格子三个都能填。斜线可以从宫的一边出去，再从另一边接上。
explain-tip-sk-loop = 它只出现在最难的题目中。找分处四宫、排成矩形的四个已知数。与其中某个已知数同宫，又与它同行或同列的空格，就组成这一圈。
explain-tip-multi-sector = 它只出现在最难的题目中。把九个数字分成两组，找已知数都来自其中一组的几行，以及已知数都来自另一组的几列。
explain-tip-nishio = 选一个位置还很多的数字，只看这一个数字。逐个试填它的位置，每次都划掉因此被排除的其他位置。
explain-tip-cases = 选候选数少的一格，或位置少的一个数字。每次试填用一种颜色往下推，找每种颜色都得出的结论。
explain-tip-dynamic = 在副本上推。把试填当作是对的，划掉它排除的每个候选数。几处排除合在一起，可能推出单靠一处推不出的数字。
explain-tip-trial = 每次试填前先保存盘面。在只有两种选择的地方试，这样一旦失败，这一格就确定了。

explain-listed-region = 第{ $number }区域
explain-regions = { $list }
explain-cage = { $cell }处和为{ $number }的框
explain-rules = { $rules }
explain-with-combinations = { $rule }（{ $combinations }）
explain-can-only-be = { $cells }只能是{ $digits }
explain-at-most = { $cell }至多是{ $digit }
explain-at-least = { $cell }至少是{ $digit }
explain-add-up = { $cells }{ $count ->
        [1] 是
       *[other] 的和为
    }{ $number }
explain-sum-at-least = { $cells }{ $count ->
        [1] 至少是
       *[other] 的和至少是
    }{ $number }
explain-sum-at-most = { $cells }{ $count ->
        [1] 至多是
       *[other] 的和至多是
    }{ $number }
explain-known = 现在{ $facts }。
explain-so = 所以{ $facts }。
explain-likewise = 同理，{ $facts }。
explain-reminder = 这一步用到的不只是行、列和宫。
explain-reminder-house = { $house }中的数字不能重复。
explain-reminder-regions = 每个粗线区域相当于一宫。

explain-because-barred = { $rules }排除了{ $cells }的{ $digit }
explain-because-both = { $first }，而且{ $second }
explain-last-candidate = { $cell }只能填{ $digit }，因为{ $rules }排除了其他所有数字。
explain-last-candidate-struck = { $cell }只能填{ $digit }，因为它的其他数字都已在之前删去。
explain-last-candidate-both = { $cell }只能填{ $digit }，因为它的{ $struck }已在之前删去，而{ $rules }排除了其余数字。
explain-whole-line = 把{ $rule }当作一个整体来看。
explain-area-title = 由{ $houses }的框算出的等式“{ $equation }”
explain-area-inside = 完全在{ $houses }内的框，总和为{ $number }。
explain-area-covering = 覆盖{ $houses }的各个框，总和为{ $number }。
explain-area-across = 取{ $cages }，总和为{ $number }。
explain-area-both = 完全在{ $houses }内的框，加上{ $cages }，总和为{ $number }。
explain-area-with = 加上{ $cells }的数字，得{ $number }。
explain-area-without = 减去外面{ $cells }的数字，得{ $number }。
explain-area-total = { $houses }的总和是{ $number }，所以{ $result }。
explain-leaves = 减去{ $digits }，还剩{ $number }。
explain-combinations = { $count ->
        [1] 唯一合适的组合是
       *[other] 仍然合适的组合有
    }{ $combinations }。
explain-trapped = 但{ $house }的{ $digits }没有别处可填，必须填在这里。
explain-conflict = 但{ $combinations }会让{ $neighbour }无数可填。
explain-needs = 剩下的每种填法都把{ $digit }填在{ $cells }。别的格子填{ $digit }会把这些位置全部排除的话，就不能填它。
explain-unused = 有些候选数在剩下的任何填法中都用不上。
explain-thermometer-after = 温度计上{ $cell }之后还有{ $count }格，所以它至多是{ $digit }。
explain-thermometer-before = 温度计上{ $cell }之前还有{ $count }格，所以它至少是{ $digit }。
explain-thermometer = { $rule }上的数字逐格增大，而{ $first }。所以{ $facts }。
explain-takes = { $group }要用{ $count }个
explain-used-up = 数一数{ $house }中的{ $digits }：{ $needs }。这几个数字正好用完，所以{ $house }的其他格不能再填它们。
explain-leftovers = { $lines }与{ $regions }含有相同的数字。去掉两者共有的格子，一边剩下{ $first }，另一边剩下{ $second }，两边的数字也相同。
explain-leftovers-lack = { $cells }中不可能有{ $digits }，所以另一边也没有。
explain-leftovers-have = 前一边已有{ $digit }，所以另一边也有，只能在{ $cells }。{ $count ->
        [1] {""}
       *[other] 别的格子填{ $digit }会把这些位置全部排除的话，就不能填它。
    }
explain-common-peer = 在{ $house }中，{ $digit }只能填在{ $cells }。无论填在哪一格都会被排除的候选数，一定是错的。
explain-line-demand = { $given }，{ $rule }排除了{ $struck }。
explain-line-broken = 这就矛盾了：{ $given }，{ $rule }无法满足。
explain-answer-barred = 根据{ $rule }，{ $claim }。

explain-name-last-cell = 框的最后一格
explain-idea-last-cell = 一个框只剩一个空格。用框的和减去已有的数字，剩下的就填在这一格。
explain-tip-last-cell = 每填一个数字，就看看它所在的框。两格的框，填出一格，另一格也就确定了。
explain-name-only-combination = 唯一组合
explain-idea-only-combination = 有些总和只有一种组合。比如两格之和是17，就只能是8和9，只是顺序未定。所以可以从这种框里删去其他所有数字。
explain-tip-only-combination = 从最小或最大的总和入手：两格是3、4、16、17，三格是6、7、23、24。
explain-name-rule-of-45 = 45法则
explain-idea-rule-of-45 = 一行、一列或一宫里每个数字各出现一次，所以总和是已知的：9×9是45，6×6是21，4×4是10。如果几个完整的框只差一格就盖满它，那一格就是这个总和与各框之和的差。框只向外多伸出一格时也是如此。
explain-tip-rule-of-45 = 沿着盘面和各宫的边，找一条只被一个框跨过的分界线，把线一侧的框加起来。
explain-name-one-rule = 单条规则
explain-idea-one-rule = 只看一条线、一个标记或一个盘外提示，想想还有哪些数字能满足它。在任何填法中都用不上的数字，可以从那一格删去。
explain-tip-one-rule = 从选择最少的规则入手，比如长温度计或黑点。每当某一格少了候选数，就回头再看看它上面的规则。
explain-name-cage-combinations = 框的组合
explain-idea-cage-combinations = 列出能凑出这个框总和的各组数字，去掉已经填不进去的。不在其余任何一组里的数字，或者会让其他格凑不成一组的数字，都可以删去。
explain-tip-cage-combinations = 小框的组合少。在两格的框里，一格每少一个数字，另一格就少一个与它配对的数字。
explain-name-needed-digit = 必含数字
explain-idea-needed-digit = 找一个框或一条线，无论怎样填都含有某个数字。比如三格之和是8，就一定有1。别的格子填这个数字会把它在框内或线上的位置全部排除的话，就从那一格删去它。
explain-tip-needed-digit = 找完全在一行、一列或一宫之内，而且只剩一两种组合的框，看看这些组合有什么共同的数字。
explain-name-common-peer = 共同影响格
explain-idea-common-peer = 在一行、一列、一宫或其他必须含有某个数字的区域里，这个数字只剩少数几个位置。逐一试填，按本题的全部规则看它排除了什么。每次都被排除的候选数可以删去。
explain-tip-common-peer = 从只剩两个位置的数字入手。从一个位置顺着对角线、框或马步看，从另一个位置顺着行和列看，找到它们相交的格子。
explain-name-law-of-leftovers = 余格法则
explain-idea-law-of-leftovers = 在锯齿数独中，取几行，再取同样多的区域，两者含有的数字相同。所以只属于这几行的格子，与只属于这几个区域的格子，也含有相同的数字。一边没有的数字，可以从另一边删去。换成列也一样。
explain-tip-law-of-leftovers = 在两行或两列之间放一把尺，看看放在哪里时，各区域越过尺的格子只有少数几个。
explain-name-split-cage = 拆分框
explain-idea-split-cage = 如果只有一个框跨过某一宫、某几行或某几列的边界，用45法则就能算出它在两侧各部分的和。每一部分都成了更小的框，组合也更少。
explain-tip-split-cage = 找一个跨出某一宫的大框，而且这一宫的其他框都完全在宫内。
explain-name-innies-and-outies = 内余格与外余格
explain-idea-innies-and-outies = 区域内剩下几格，或有几格伸到区域外时，45法则也能算出这几格的和。把它们当作一个隐藏的框。除非同行、同列、同宫或同框，其中的数字可以重复。
explain-tip-innies-and-outies = 把每一宫、每一行、每一列的框加起来，再把两三个合起来算。记下不超过四格的和，特别小或特别大的最有用。
explain-name-cage-overlap = 框与区域重叠
explain-idea-cage-overlap = 某一行、列或宫中，一个数字的所有位置都在同一个框或同一条线内。那么这个框或这条线必须含有这个数字，不含这个数字的组合都可以去掉。
explain-tip-cage-overlap = 在一行、一列或一宫中逐个看数字，先看最大和最小的，看它的候选位置是否都在同一个框里。
explain-name-rules-together = 规则合看
explain-idea-rules-together = 两条线或两个标记共用一格，或者一条线连续经过几格。试试同时满足它们的填法，并记住哪些格的数字必须不同。在任何填法中都用不上的数字可以删去。
explain-tip-rules-together = 找连着两个点的格子，或者在线上有两个邻格的格子。如果这两个邻格同行、同列或同宫，它就需要两个不同的数字来配。
explain-name-innie-outie-difference = 内外余格之差
explain-idea-innie-outie-difference = 一些框几乎盖满某个区域，只在里面剩下几格，又向外伸出几格。这时用45法则能算出这两组格子的总和之差。无法保持这个差的数字可以删去。
explain-tip-innie-outie-difference = 找一条被两个框从相反方向各越过一格的分界线。差越大越有用。
explain-name-killer-pair = 杀手数对或三数组
explain-idea-killer-pair = 在一行、一列或一宫中，找两个框或格子，各自都要用到同样两个数字中的一个。它们正好用完这两个数字，所以那里的其他格不能再填。三个数字时也一样。
explain-tip-killer-pair = 从只剩两种组合的框入手，每种组合各取一个数字，再沿着它所在的行、列或宫，找另一个需要这两个数字之一的格子或框。
explain-name-conflicting-combinations = 组合冲突
explain-idea-conflicting-combinations = 逐一试试某个框的组合。如果某个组合会让附近的格子无数可填，或让另一个框没有组合可用，就去掉它。再看看其余组合有什么共同之处。
explain-tip-conflicting-combinations = 比较同一行、列或宫中的两个小框，找其中一个框的某个组合，它与另一个框的每个组合都至少有一个数字相同。
explain-stop-not-in-grid = 盘面上没有这个格子或数字。
