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
explain-stop-several-solutions = 这个盘面有多个解，已经没有能确定的结论了：再往下只能靠猜。
explain-stop-timeout = 还没找到下一步，查找就停止了。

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
explain-extra-digit = 也就是说，{ $cells }是{ $digit }，同时看得见这几格的格子不能是{ $digit }。
explain-extra-subset = 也就是说，{ $cells }是{ $extras }。它与{ $partners }一起用完了{ $house }的{ $digits }。
explain-grave = 如果没有{ $extras }，每个空格都恰有两个候选数，每个缺少的数字在各行、列、宫中也都恰有两个位置。这样的盘面不可能有唯一解，而本题有唯一解。{ $escape }
explain-grave-one-cell = 所以{ $cell }是{ $digits }。
explain-grave-locked = 所以{ $cells }要填它多出的候选数。{ $house }只有这两格能填{ $digit }，所以另一格是{ $digit }，两格都不能是别的数字。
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
explain-cycle = { $cases }这是一个环仅有的两种填法，两种情况下都留不住的候选数一定是错的。

## The lines of a chain

explain-is = { $cell }是{ $digit }
explain-is-not = { $cell }不是{ $digit }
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
