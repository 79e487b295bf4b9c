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
explain-stop-not-classic = 提示只适用于标准的9×9数独。

## Shared phrases

explain-notation = r3c5表示第3行第5列。各宫从左到右、从上到下编号。两格在同一行、同一列或同一宫，就说它们互相“看得见”。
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
explain-finned-fish = 在{ $base }中，{ $digit }只能填在{ $cover }上，或者填在{ $fins }（称为“鳍”）。要么鳍是{ $digit }，要么{ $cover }的{ $digit }都来自{ $base }。两种情况下，{ $cover }上与鳍同宫的其他格都不能是{ $digit }。
explain-two-strong-links = 在{ $first }中，{ $digit }填在{ $first_near }或{ $first_far }；在{ $second }中，它填在{ $second_near }或{ $second_far }。{ $first_near }和{ $second_near }同在{ $joint }，不能都是{ $digit }，所以{ $first_far }和{ $second_far }至少有一个是{ $digit }。同时看得见这两格的格子不能是{ $digit }。
explain-empty-rectangle = 在{ $block }中，{ $digit }只能填在{ $near_arm }或{ $far_arm }上。如果{ $cell }是{ $digit }，就占了{ $near_arm }，并排除{ $near }；于是{ $line }的{ $digit }只能在{ $far }，又占了{ $far_arm }，{ $block }就没有地方填{ $digit }了。
explain-wing = { $pivot }是{ $digits }。如果是{ $x }，{ $first }就是{ $z }；如果是{ $y }，{ $second }就是{ $z }。
explain-xy-wing = { $cases }无论哪种情况，同时看得见{ $first }和{ $second }的格子都不能是{ $z }。
explain-xyz-wing = { $cases }所以这三格中总有一格是{ $z }，同时看得见这三格的格子不能是{ $z }。
explain-w-wing = { $first }和{ $second }都只能是{ $digits }。如果两格都是{ $x }，就排除了{ $near }和{ $far }，而{ $house }只有这两格能填{ $x }。所以两格中至少有一格是{ $z }，同时看得见它们的格子不能是{ $z }。
explain-unique = 如果{ $cells }只填{ $digits }，这两个数字就可以互换，题目会有两个解。本题有唯一解，所以其中必有一格要填别的数字。{ $escape }
explain-unique-one-cell = 只有{ $cell }能做到。
explain-unique-hidden = 因此{ $cells }中最多一格是{ $pair }。在{ $house }中，{ $digits }除此之外只能填在{ $partners }，别的数字就填不进去了。
explain-unique-locked = 只有{ $cells }能做到，而两格中的另一格必须是{ $house }的{ $digit }，所以两格都不是{ $other }。
explain-unique-opposite = 只有{ $cells }能做到。但在{ $lines }中，{ $digit }只能填在这四格，所以两格中只要有一格是{ $digit }，另一格也是{ $digit }。因此两格都不是{ $digit }。
explain-extra-digit = 也就是说，{ $cells }是{ $digit }，同时看得见这几格的格子不能是{ $digit }。
explain-extra-subset = 也就是说，{ $cells }是{ $extras }。它与{ $partners }一起用完了{ $house }的{ $digits }。
explain-grave = 如果没有{ $extras }，每个空格都恰有两个候选数，每个缺少的数字在各行、列、宫中也都恰有两个位置。这样的盘面不可能有唯一解，而本题有唯一解。{ $escape }
explain-grave-one-cell = 所以{ $cell }是{ $digits }。
explain-grave-locked = 所以{ $cells }要填它多出的候选数。{ $house }只有这两格能填{ $digit }，所以另一格是{ $digit }，两格都不能是别的数字。
explain-hidden-rectangle = 如果{ $cells }只填{ $digits }，这两个数字就可以互换，题目会有两个解。在{ $row }和{ $column }中，{ $digit }只能填在这几格。所以如果{ $corner }是{ $other }，与它相邻的两个角就都是{ $digit }，{ $pair }就是{ $other }，正好成了这种局面。
explain-avoidable-rectangle = { $placed }都不是已知数。再填上{ $rest }，这四格中的两个数字就可以互换，题目会有两个解。{ $escape }
explain-remote-pair = 这几格都只能是{ $digits }，互相看得见的两格必定不同。一格一格交替上色：{ $orange }为橙色，{ $blue }为蓝色。两种颜色各填其中一个数字，所以同时看得见两种颜色的格子这两个数字都不能填。
explain-colours = 某一行、列或宫只有两格能填{ $digit }时，给这两格涂上相反的颜色：{ $orange }为橙色，{ $blue }为蓝色。橙色格全是{ $digit }，否则蓝色格全是{ $digit }。
explain-colour-trap = { $colours }所以同时看得见两种颜色的格子不能是{ $digit }。
explain-colour-wrap = { $colours }但{ $clash }都是橙色，又互相看得见，所以橙色格都不是{ $digit }。
explain-more-colours = { $colours }绿色的{ $green }和黄色的{ $yellow }也是这样。{ $first }看得见{ $second }，所以橙色和绿色不能同时成立。
explain-multi-trap = { $colours }因此蓝色和黄色至少有一种成立，同时看得见这两种颜色的格子不能是{ $digit }。
explain-multi-wrap = { $colours }{ $first }看得见{ $second }，所以橙色和黄色也不能同时成立。因此橙色格都不是{ $digit }。
explain-mixed-fish = { $base }各需要一个{ $digit }，能填的位置都在{ $cover }内，两边个数相同。这样后者都有了{ $digit }，其中的其他格就不能是{ $digit }。
explain-finned-mixed-fish = 一种可能是{ $fins }（称为“鳍”）是{ $digit }。否则，{ $base }各需要一个{ $digit }，能填的位置都在{ $cover }内，两边个数相同。两种情况下，后者中看得见整个鳍的其他格都不能是{ $digit }。
explain-bent-set = { $cells }这四格总共只有{ $digits }。{ $others }各自最多填一格，因为含同一个数字的格子互相看得见。所以至少有一格是{ $z }，看得见其中所有{ $z }的格子不能是{ $z }。
explain-set = { $cells }（候选数{ $digits }）
explain-two-sets = 有两组格子，候选数都只比格数多一个，所以每组只能少用一个数字：一组是{ $first }，另一组是{ $second }。
explain-sets-linked-once = { $sets }两组中的{ $x }互相看得见，所以必有一组用不上{ $x }，这一组就一定要用{ $z }。看得见两组中所有{ $z }的格子不能是{ $z }。
explain-sets-linked-twice = { $sets }{ $digits }各自只能填在其中一组，因为它的位置都互相看得见。所以每组各用其中一个，并用上本组其余所有数字。对这两个数字，看得见两组中它所有位置的格子不能填它；对其余数字，看得见一组中它所有位置的格子就不能填它。
explain-sector = { $house }的{ $digits }
explain-locked-sectors = { $cells }这{ $count }格只能用这些数字来填：{ $sectors }。每个只能用一次，总共又正好是{ $count }个，所以全都要用上。看得见其中某一个的所有位置的格子，就不能填那个数字。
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
explain-chain = 由下面的链可知：{ $first }，否则{ $last }。与两者都冲突的候选数一定是错的。
explain-chain-returns = 如果{ $off }，由下面的链反而推出{ $on }，所以它一定成立。
explain-loop = 下面的链首尾相连成环：可能每一步都照所写的成立，也可能每一步都反过来。两种情况下都留不住的候选数一定是错的。
explain-blossom = { $stem }是{ $digits }。每种情况都使另外某几格中必有{ $z }，看得见所有这些格的格子不能是{ $z }。
explain-cycle = { $cases }这是一个环仅有的两种填法，两种情况下都留不住的候选数一定是错的。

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
explain-idea-full-house = 某一行、列或宫只剩一个空格。
explain-name-hidden-single = 排除法
explain-idea-hidden-single = 某个数字在一行、一列或一宫中只剩一个位置。
explain-name-direct-pointing = 直观宫区块
explain-idea-direct-pointing = 某个数字在一宫中的位置都在一条线上，使它在另一宫中只剩一个位置。
explain-name-direct-claiming = 直观行列区块
explain-idea-direct-claiming = 某个数字在一条线上的位置都在一宫中，使它在另一条线上只剩一个位置。
explain-name-direct-hidden-pair = 直观隐性数对
explain-idea-direct-hidden-pair = 两个数字占住同样的两格，使第三个数字只剩一个位置。
explain-name-naked-single = 唯余法
explain-idea-naked-single = 某一格只剩一个数字可填。
explain-name-direct-hidden-triple = 直观隐性三数组
explain-idea-direct-hidden-triple = 三个数字占住同样的三格，使第四个数字只剩一个位置。
explain-name-pointing = 宫区块
explain-idea-pointing = 某个数字在一宫中的位置都在一条线上，它就不能出现在这条线的其他地方。
explain-name-claiming = 行列区块
explain-idea-claiming = 某个数字在一行或一列中的位置都在一宫内，它就不能出现在这一宫的其他地方。
explain-name-naked-pair = 显性数对
explain-idea-naked-pair = 同一行、列或宫的两格只能填同样的两个数字，这两个数字就被它们用完了。
explain-name-x-wing = X翼
explain-idea-x-wing = 某个数字在两条线上只能填在一个矩形的四角，与之交叉的两条线就只能在那里得到它。
explain-name-hidden-pair = 隐性数对
explain-idea-hidden-pair = 两个数字在一行、一列或一宫中只能填在同样的两格，这两格就不能填别的。
explain-name-naked-triple = 显性三数组
explain-idea-naked-triple = 同一行、列或宫的三格总共只有三个候选数，这三个数字就被它们用完了。
explain-name-swordfish = 剑鱼
explain-idea-swordfish = 某个数字在三条线上只能填在与另外三条线的交点，那三条线就只能在那里得到它。
explain-name-hidden-triple = 隐性三数组
explain-idea-hidden-triple = 三个数字在一行、一列或一宫中只能填在同样的三格，这三格就不能填别的。
explain-name-skyscraper = 摩天楼
explain-idea-skyscraper = 某个数字在两条同方向的线上各有两个位置。其中各有一个在同一条线上，所以另外两个至少有一个是它。
explain-name-two-string-kite = 双线风筝
explain-idea-two-string-kite = 某个数字在一行和一列中各有两个位置。其中各有一个在同一宫，所以另外两个至少有一个是它。
explain-name-xy-wing = XY翼
explain-idea-xy-wing = 某格无论填两个候选数中的哪一个，它看得见的两格中总有一格是同一个第三数字。
explain-name-xyz-wing = XYZ翼
explain-idea-xyz-wing = 有三个候选数的一格看得见两个双值格，三格中必有一格填它们共有的数字。
explain-name-w-wing = W翼
explain-idea-w-wing = 两格有同样的两个候选数，又不能都填其中一个，所以至少有一格填另一个。
explain-name-empty-rectangle = 空矩形
explain-idea-empty-rectangle = 某个数字在一宫中的位置都在一行和一列上，宫外填错一格就会把两条线都占掉。
explain-name-finned-x-wing = 带鳍X翼
explain-idea-finned-x-wing = X翼在某一宫多出几个位置时，对看得见这些位置的格子仍然有效。
explain-name-finned-swordfish = 带鳍剑鱼
explain-idea-finned-swordfish = 剑鱼在某一宫多出几个位置时，对看得见这些位置的格子仍然有效。
explain-name-unique-rectangle = 唯一矩形
explain-idea-unique-rectangle = 位于两行、两列、两宫的四格不能只填两个数字，否则题目会有两个解。
explain-name-unique-loop = 唯一环
explain-idea-unique-loop = 连成环的格子不能只填两个可以互换的数字，否则题目会有两个解。
explain-name-naked-quad = 显性四数组
explain-idea-naked-quad = 同一行、列或宫的四格总共只有四个候选数，这四个数字就被它们用完了。
explain-name-jellyfish = 水母
explain-idea-jellyfish = 某个数字在四条线上只能填在与另外四条线的交点，那四条线就只能在那里得到它。
explain-name-hidden-quad = 隐性四数组
explain-idea-hidden-quad = 四个数字在一行、一列或一宫中只能填在同样的四格，这四格就不能填别的。
explain-name-bivalue-universal-grave = 全双值坟墓（BUG）
explain-idea-bivalue-universal-grave = 有唯一解的题目不会变成每个空格都有两个候选数、每个数字都有两个位置的局面。
explain-name-aligned-pair-exclusion = 对齐数对排除
explain-idea-aligned-pair-exclusion = 试遍两格的所有填法，去掉会使另一格无数可填的那些。
explain-name-x-cycle = X环
explain-idea-x-cycle = 同一个数字的位置连成一个环，环上每隔一格就是这个数字。
explain-name-y-cycle = Y环
explain-idea-y-cycle = 只有两个候选数的格子连成一个环，整个环只有两种填法。
explain-name-turbot-fish = 多宝鱼
explain-idea-turbot-fish = 沿着同一个数字推过五格，发现假设否定了自己。
explain-name-x-chain = X链
explain-idea-x-chain = 沿着同一个数字一格一格推下去，发现假设否定了自己。
explain-name-mixed-cycle = 混合环
explain-idea-mixed-cycle = 候选数连成一个环，环上每隔一个就有一个成立。
explain-name-forcing-chain = 强制链
explain-idea-forcing-chain = 一环扣一环地推下去，发现假设否定了自己。
explain-name-remote-pair = 远程数对
explain-idea-remote-pair = 候选数相同的双值格交替填这两个数字，所以相隔很远的两格也能起到数对的作用。
explain-name-simple-colouring = 简单染色法
explain-idea-simple-colouring = 某个数字只有两个位置时，给它们交替上色。两种颜色中必有一种全是这个数字。
explain-name-multi-colouring = 多重染色法
explain-idea-multi-colouring = 把某个数字的位置分成两片分别上色。互相看得见的两种颜色不能同时成立。
explain-name-hidden-rectangle = 隐性唯一矩形
explain-idea-hidden-rectangle = 某个数字在矩形的两条边所在的线上只能填在矩形内，某个角一旦填错，就会形成有两个解的局面。
explain-name-avoidable-rectangle = 可避免矩形
explain-idea-avoidable-rectangle = 自己填入的数字不能凑成只有两个数字的矩形，否则题目会有两个解。
explain-name-wxyz-wing = WXYZ翼
explain-idea-wxyz-wing = 四格总共有四个数字，其中只有一个数字可能出现两次，所以这个数字一定要用上。
explain-name-finned-jellyfish = 带鳍水母
explain-idea-finned-jellyfish = 水母在某一宫多出几个位置时，对看得见这些位置的格子仍然有效。
explain-name-xy-chain = XY链
explain-idea-xy-chain = 双值格一个接一个地互相决定，所以链的两端至少有一端是某个数字。
explain-name-sue-de-coq = 融合式待定数组
explain-idea-sue-de-coq = 一条线与一宫相交处的几格，加上线上和宫中的另外几格，数字恰好够用，所以全都要用上。
explain-name-als-xz = 双待定数组（ALS-XZ）
explain-idea-als-xz = 待定数组是候选数比格数多一个的一组格子。两个待定数组争同一个数字时，必有一个要用上其余所有数字。
explain-name-grouped-loop = 带区块的环
explain-idea-grouped-loop = 把一宫中并排的几格看作一个位置，连成的环只有两种填法。
explain-name-grouped-chain = 带区块的链
explain-idea-grouped-chain = 在链中，一宫里并排的几格可以看作一个位置。链的两端至少有一端成立。
explain-name-als-xy-wing = 三待定数组（ALS-XY翼）
explain-idea-als-xy-wing = 三个待定数组像XY翼的三格那样互相决定，所以两端至少有一个含有某个数字。
explain-name-death-blossom = 死亡绽放
explain-idea-death-blossom = 某格无论填哪个数字，总有一个待定数组因此少一个数字，从而必须用上同一个数字。
explain-name-als-chain = 待定数组链
explain-idea-als-chain = 链可以穿过待定数组：它少了一个数字，就必须用上其余所有数字。
explain-name-franken-fish = 宫内鱼
explain-idea-franken-fish = 用宫代替其中几条线的鱼。
explain-name-mutant-fish = 交叉鱼
explain-idea-mutant-fish = 行、列、宫任意搭配的鱼：几个区域中的某个数字只能来自同样多的另外几个区域。
explain-name-tridagon = 三值死环
explain-idea-tridagon = 四个宫中成斜线的十二格不能只用三个数字填满，所以它们的其他候选数中必有一个成立。
explain-name-sk-loop = 多米诺环（SK环）
explain-idea-sk-loop = 八对格子经过四个宫连成一个环，数字恰好够用，所以全都要用上。
explain-name-multi-sector-locked-set = 网（多区域数组）
explain-idea-multi-sector-locked-set = 几行与几列相交处的格子，数字恰好够用，所以全都要用上。
explain-name-aligned-triple-exclusion = 对齐三数组排除
explain-idea-aligned-triple-exclusion = 试遍三格的所有填法，去掉会使另一格无数可填的那些。
explain-name-nishio = 西尾法
explain-idea-nishio = 对某个数字作一个假设后，这个数字就无法在整个盘面上填齐。
explain-name-cell-forcing-chains = 单格强制链
explain-idea-cell-forcing-chains = 某一格无论填哪个候选数，都得出同一个结论。
explain-name-region-forcing-chains = 区域强制链
explain-idea-region-forcing-chains = 某个数字无论填在一行、一列或一宫的哪个位置，都得出同一个结论。
explain-name-supposition = 假设法
explain-idea-supposition = 假设某格填某个数字，顺着往下填，直到某一格无数可填，或某个数字无处可放。
explain-name-dynamic-forcing-chains = 动态强制链
explain-idea-dynamic-forcing-chains = 从假设出发，把推出的结论结合起来，直到出现矛盾，或得出每种情况下都成立的结论。
explain-name-dynamic-forcing-chains-plus = 带结构的动态强制链
explain-idea-dynamic-forcing-chains-plus = 像动态强制链那样推理，并用上途中出现的区块、数对和X翼。
explain-name-trial-and-error = 试数法
explain-idea-trial-and-error = 这里没有可用的结构或链，所以试填一个数字，并说明之后无论怎样继续都会失败。

## How to find each technique

explain-tip-full-house = 找快要填满的行、列或宫，从1数到9，看缺哪一个。
explain-tip-hidden-single = 选一个盘面上已出现多次的数字，沿着它所在的行和列看向还缺它的宫，看还剩哪些空格。
explain-tip-naked-single = 找所在行、列、宫都比较满的空格，把它看得见的数字逐个排除。
explain-tip-direct-locked = 某个数字只剩并排的两三个位置时，就当它已经填在那里，再用排除法找。不需要标候选数。
explain-tip-direct-subset = 几个数字被同时排除在一些格子之外时，剩下的格子就被它们占住了。把这几格当作已填，再用排除法找。
explain-tip-pointing = 一次看一个数字，逐宫检查。如果它在某宫的候选位置排成一条短线，就顺着这条线往宫外看。
explain-tip-claiming = 一次看一个数字，逐行逐列检查。如果它的候选位置都在一宫内，就看这一宫的其他格。
explain-tip-naked-pair = 标全候选数后，在同一行、列或宫中找两个候选数完全相同的双值格。
explain-tip-hidden-subset = 在一行、一列或一宫中找出位置很少的数字，比较它们的位置。正是格中的其他候选数把它藏了起来。
explain-tip-naked-subset = 从候选数少的一格开始，在同一行、列或宫中加入不带来多少新数字的格子。每一格不必含有全部数字。
explain-tip-x-wing = 只看一个数字。找出它只有两个位置的两行，看这些位置是否在同样的两列。再把行和列对调试一遍。
explain-tip-fish = 只看一个数字，挑出它位置很少的几行，数一数这些位置总共占了几列。每一行不必用到所有这些列。
explain-tip-two-links = 只看一个数字，记下它只有两个位置的地方。再找两对这样的位置，各有一端互相看得见。
explain-tip-xy-wing = 只看双值格。选一格作中心，在它看得见的双值格中，找两个分别含有它一个数字的格子。
explain-tip-bent = 在线与宫相交的地方找这样几格：如果它们同在这条线上或同在这一宫，就是一个显性数组。
explain-tip-unique = 从候选数相同的双值格出发，看补全图形的那几格是否也能填这两个数字。只能用于有唯一解的题目。
explain-tip-grave = 快解完时，看看是否除了一两格以外都是双值格。多出的那个候选数在所在的行、列、宫中都出现三次。
explain-tip-same-pairs = 只看双值格，找候选数相同却互相看不见的格子，再找把它们连起来的东西。
explain-tip-empty-rectangle = 只看一个数字，找它的候选位置排成L形、T形或十字形的宫。顺着其中一臂，找这个数字只有两个位置的一条线。
explain-tip-finned = 鱼因为多出一两个候选位置而不成立时，看它们是否在同一宫。能删去的候选数也在这一宫。
explain-tip-colouring = 选一个常常只有两个位置的数字。给一个候选位置上色，给与它成对的位置涂另一种颜色，一直涂到不能继续。
explain-tip-avoidable = 在自己填的数字中，找只用了两个数字的矩形的三个角，或相邻的两个角。四个角都不能是已知数。
explain-tip-aligned = 选几格，它们都看得见若干候选数很少的格子。写出这几格的所有填法，划掉会使那些格子无数可填的。
explain-tip-xy-chain = 只看双值格。假设某格不是其中一个数字，一格一格推下去，直到这个数字再次出现。
explain-tip-sue-de-coq = 在线与宫相交处，找共有四个候选数的两格，或共有五个的三格。再在线上找含其中两个数字的双值格，在宫中找含另外两个的。
explain-tip-x-chain = 只看一个数字，把它只有两个位置的地方连起来。走过这样一对，跳到末端看得见的位置，再走下一对，如此继续。
explain-tip-chain = 交替推理：一个候选数成立，与它冲突的就不成立；一个不成立，它仅有的另一个选择就成立。双值格是很好的起点。
explain-tip-supposition = 在双值格中选一个数字，把由它推出的数字轻轻记下。推了几步还没有矛盾，就换一个试。
explain-tip-two-sets = 双值格是最小的待定数组，其次是共有三个候选数的两格。找有两个相同数字的两组，看其中一个数字的位置是否都互相看得见。
explain-tip-grouped = 链因为某个数字有三四个位置而中断时，看这些位置能否分成两堆，每堆都在一条线与一宫的相交处。
explain-tip-set-chain = 像XY链那样推下去；找不到能接上的双值格时，就找共有三个候选数的两格，或共有四个的三格。
explain-tip-blossom = 选一个候选数少的格子作花心。对它的每个候选数，各找一个待定数组，其中这个数字的位置都看得见花心。
explain-tip-mixed-fish = 只看一个数字。选几个没有共同候选位置的行、列或宫，试着用同样多的其他区域盖住这些位置。
explain-tip-tridagon = 在最难的题目中，找几乎没有给出的三个数字，看它们是否在排成矩形的四个宫中各占一条斜线。
explain-tip-sk-loop = 在最难的题目中，找分处四宫、排成矩形的四个已知数，每个在本宫内的同行和同列都是空格。
explain-tip-multi-sector = 在最难的题目中，找已知数都来自某一组数字的几行，以及已知数都来自其余数字的几列，再数一数相交处的数字。
explain-tip-nishio = 只看一个数字，假设它在某个位置。只推这一个数字，看是否有某一行、列或宫无处可填。
explain-tip-cases = 选候选数少的一格，或位置少的一个数字。每种情况用一种颜色往下推，找它们共同的结论。
explain-tip-dynamic = 把假设当作真的，划掉被它排除的候选数。这样会出现盘面上原本没有的推理，所以要仔细记录。
explain-tip-trial = 先保存当前盘面。在只有两种选择的地方试一个数字，再卡住就在其中接着试。每失败一次，就能删去一个候选数。
