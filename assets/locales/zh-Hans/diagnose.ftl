## Where a slip may be

diagnose-a-digit = { $digit }
diagnose-digit = 请核对{ $cell }：{ $typed }是否应为{ $meant }？
diagnose-extra = 请核对{ $cell }：{ $typed }是不是多填的？
diagnose-digit-or-extra = 请核对{ $cell }：{ $typed }是否应为{ $meant }，或者是多填的？
diagnose-missing = 请核对{ $cell }：是否漏填了{ $meant }？
diagnose-moved = 请核对{ $cell }：{ $digit }是否应在{ $direction }？
diagnose-left = 左边一格
diagnose-right = 右边一格
diagnose-up = 上面一格
diagnose-down = 下面一格
diagnose-in-cell = { $cell }
diagnose-swapped = 请核对{ $cell }和{ $other_cell }：{ $digit }和{ $other }是否填反了？
diagnose-skipped = 请核对{ $first }至{ $last }：是否少按了一个键，这些数字都应后移一格？
diagnose-skipped-digit = 请核对{ $first }至{ $last }：是否漏按了{ $lost }，这些数字都应后移一格？
diagnose-doubled = 请核对{ $first }至{ $last }：是否多按了一个键，这些数字都应前移一格？
diagnose-doubled-digit = 请核对{ $first }至{ $last }：是否多按了一个键，这些数字都应前移一格，末尾是{ $lost }？
diagnose-row-lower = 请核对{ $cells }：这{ $count }个数字是否应在下面一行？
diagnose-row-higher = 请核对{ $cells }：这{ $count }个数字是否应在上面一行？
diagnose-typed-over = { $question }{ $cell }原来是不是{ $lost }？
diagnose-typed-over-some = { $question }那里原来是不是另有数字？
diagnose-two-slips = { $first }{ $second }
diagnose-two-places = 请核对{ $cells }：是否两处都填错了？

## Why there is no solution

diagnose-house-heading = { $kind ->
    [0] 第{ $number }行
    [1] 第{ $number }列
   *[2] 第{ $number }宫
}
diagnose-duplicate = { $house }有两个{ $digit }
diagnose-no-place = { $house }没有位置可以填{ $digit }
diagnose-no-digit = { $cell }填不了任何数字
diagnose-one-cell-in-house = { $house }的{ $digit }和{ $other }都只能填在{ $cell }
diagnose-one-cell = { $house }的{ $digit }和{ $other_house }的{ $other }都只能填在{ $cell }

## One solution, but suspicious

diagnose-almost-symmetric = 已知数的分布几乎对称，只差{ $count }处：{ $clues }有数字，而{ $blanks }没有。请与原题核对。

## A search that did not end

diagnose-cancelled = 查找已取消，检查没有完成。
diagnose-timed-out = 时间已到，检查没有完成。

## The command line's report

diagnose-unique = 这道题有唯一解。
diagnose-none = 这道题无解。
diagnose-conflict = 这道题无解：同一行、列或宫里有重复的数字。
diagnose-unknown = 无法确定这道题有多少个解。
diagnose-solutions = 这道题有{ $count }个解。
diagnose-solutions-at-least = 这道题至少有{ $count }个解。
diagnose-differ-only-in = 它们只在{ $cells }不同。
diagnose-differ-in = 它们有{ $count }格不同。
diagnose-one-of-them = 其中一个解是{ $solution }
diagnose-cause = { $cause }。
diagnose-clash = 这些已知数不能同时成立：{ $cells }。
diagnose-check-these = 请与原题核对以下各处，最可能的排在最前：
diagnose-no-slip = 没有找到能解释这一结果的小错误。请与原题逐格核对。
diagnose-more = 共有{ $count }处；用 --all 可全部列出。
diagnose-try-erasing = 擦除以下任意一组数字，就只有一个解，最可能的排在最前：
diagnose-or-a-typo = 如果所有数字都是已知数，请与原题核对以下各处，最可能的排在最前：

## A game with a wrong move in it

diagnose-probably-a-game = 数字这么多，多半是做到一半时填错了一步，而不是抄错了题。
diagnose-wrong-move = { $cell }的{ $digit }是不是填错了？
diagnose-wrong-move-led-to = { $cell }的{ $digit }是不是填错了？{ $others }的数字可能是由它推出来的。
diagnose-wrong-moves = { $cell }的{ $digit }是不是填错了？那样的话，{ $others }的数字也是错的。

diagnose-missing-rule = 可能漏了一条规则。加上{ $rules }后，题目恰好有一个解。
diagnose-both-diagonals = 两条对角线（对角线数独）
diagnose-windows = 窗口数独的阴影窗口

diagnose-sum = 请核对{ $rule }：{ $typed }是否应为{ $meant }？
diagnose-swapped-sums = 请核对{ $rule }和{ $other_rule }：{ $first }和{ $second }是否填反了？
diagnose-joins = 请核对{ $cell }：它是否属于{ $area }？
diagnose-leaves = 请核对{ $cell }：它真的属于{ $area }吗？
diagnose-split = 请核对{ $rule }：{ $cells }是否另成一框，和为{ $meant }？
diagnose-reversed = 请核对{ $rule }：方向是否画反了？
diagnose-other-kind = 请核对{ $rule }：原题中是否为{ $kind }？
diagnose-line-through = 请核对{ $rule }：它是否应依次经过{ $cells }？
diagnose-mark-between = 请核对{ $rule }：它是否应在{ $cells }之间？
diagnose-mark-at = 请核对{ $rule }：它是否应在{ $cells }？
diagnose-mark-outside = 请核对{ $rule }：它是否应在{ $place }？
diagnose-missing-mark = 请核对{ $cells }：是否漏画了{ $kind }？
diagnose-extra-mark = 请核对{ $rule }：它是不是多加的？

diagnose-total = 各框之和为{ $number }，但全盘之和应为{ $total }
diagnose-clash-of-rules = 这些条件不能同时成立：{ $parts }。
diagnose-rules-at = { $cells }各处的{ $rule }
diagnose-clash-of-regions = 无论已知数是什么，这样划分区域都无解。
diagnose-clash-outlined = 红色边线内的规则不可能都对。
diagnose-clash-outlined-and-circled = 圈出的已知数和红色边线内的规则不可能都对。
diagnose-clash-show = 显示矛盾之处
