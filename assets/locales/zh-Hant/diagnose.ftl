## Where a slip may be

diagnose-a-digit = { $digit }
diagnose-digit = 請核對{ $cell }：{ $typed }是否應為{ $meant }？
diagnose-extra = 請核對{ $cell }：{ $typed }是不是多填的？
diagnose-digit-or-extra = 請核對{ $cell }：{ $typed }是否應為{ $meant }，或者是多填的？
diagnose-missing = 請核對{ $cell }：是否漏填了{ $meant }？
diagnose-moved = 請核對{ $cell }：{ $digit }是否應在{ $direction }？
diagnose-left = 左邊一格
diagnose-right = 右邊一格
diagnose-up = 上面一格
diagnose-down = 下面一格
diagnose-in-cell = { $cell }
diagnose-swapped = 請核對{ $cell }和{ $other_cell }：{ $digit }和{ $other }是否填反了？
diagnose-skipped = 請核對{ $first }至{ $last }：是否少按了一個鍵，這些數字都應往後移一格？
diagnose-skipped-digit = 請核對{ $first }至{ $last }：是否漏按了{ $lost }，這些數字都應往後移一格？
diagnose-doubled = 請核對{ $first }至{ $last }：是否多按了一個鍵，這些數字都應往前移一格？
diagnose-doubled-digit = 請核對{ $first }至{ $last }：是否多按了一個鍵，這些數字都應往前移一格，最後是{ $lost }？
diagnose-two-slips = { $first }{ $second }
diagnose-two-places = 請核對{ $cells }：是否兩處都填錯了？

## Why there is no solution

diagnose-house-heading = { $kind ->
    [0] 第{ $number }橫列
    [1] 第{ $number }直行
   *[2] 第{ $number }宮
}
diagnose-duplicate = { $house }有兩個{ $digit }
diagnose-no-place = { $house }沒有位置可以填{ $digit }
diagnose-no-digit = { $cell }無法填入任何數字
diagnose-one-cell-in-house = { $house }的{ $digit }和{ $other }都只能填在{ $cell }
diagnose-one-cell = { $house }的{ $digit }和{ $other_house }的{ $other }都只能填在{ $cell }

## One solution, but suspicious

diagnose-almost-symmetric = 提示數的分布幾乎對稱，只差{ $count }處：{ $clues }有數字，而{ $blanks }沒有。請與原題核對。
