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
diagnose-row-lower = 請核對{ $cells }：這{ $count }個數字是否應在下面一個橫列？
diagnose-row-higher = 請核對{ $cells }：這{ $count }個數字是否應在上面一個橫列？
diagnose-typed-over = { $question }{ $cell }原來是不是{ $lost }？
diagnose-typed-over-some = { $question }那裡原來是不是另有數字？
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

## A search that did not end

diagnose-cancelled = 搜尋已取消，檢查沒有完成。
diagnose-timed-out = 時間已到，檢查沒有完成。

## The command line's report

diagnose-unique = 這道題有唯一解。
diagnose-none = 這道題無解。
diagnose-conflict = 這道題無解：同一橫列、直行或宮裡有重複的數字。
diagnose-unknown = 無法確定這道題有多少個解。
diagnose-solutions = 這道題有{ $count }個解。
diagnose-solutions-at-least = 這道題至少有{ $count }個解。
diagnose-differ-only-in = 它們只在{ $cells }不同。
diagnose-differ-in = 它們有{ $count }格不同。
diagnose-one-of-them = 其中一個解是{ $solution }
diagnose-cause = { $cause }。
diagnose-clash = 這些提示數不能同時成立：{ $cells }。
diagnose-check-these = 請與原題核對以下各處，最可能的排在最前：
diagnose-no-slip = 沒有找到能解釋這個結果的小錯誤。請與原題逐格核對。
diagnose-more = 共有{ $count }處；用 --all 可全部列出。
diagnose-try-erasing = 清除以下任一組數字，就只有一個解，最可能的排在最前：
diagnose-or-a-typo = 如果所有數字都是提示數，請與原題核對以下各處，最可能的排在最前：

## A game with a wrong move in it

diagnose-probably-a-game = 數字這麼多，多半是做到一半時填錯了一步，而不是抄錯了題目。
diagnose-wrong-move = { $cell }的{ $digit }是不是填錯了？
diagnose-wrong-move-led-to = { $cell }的{ $digit }是不是填錯了？{ $others }的數字可能是由它推出來的。
diagnose-wrong-moves = { $cell }的{ $digit }是不是填錯了？那樣的話，{ $others }的數字也是錯的。

diagnose-missing-rule = 可能漏了一條規則。加上{ $rules }後，題目恰好有一個解。
diagnose-both-diagonals = 兩條對角線（對角線數獨）
diagnose-windows = 窗口數獨的陰影窗口

diagnose-sum = 請核對{ $rule }：{ $typed }是否應為{ $meant }？
diagnose-swapped-sums = 請核對{ $rule }和{ $other_rule }：{ $first }和{ $second }是否填反了？
diagnose-joins = 請核對{ $cell }：它是否屬於{ $area }？
diagnose-leaves = 請核對{ $cell }：它真的屬於{ $area }嗎？
diagnose-split = 請核對{ $rule }：{ $cells }是否另成一框，和為{ $meant }？
diagnose-reversed = 請核對{ $rule }：方向是否畫反了？
diagnose-other-kind = 請核對{ $rule }：原題中是否為{ $kind }？
diagnose-line-through = 請核對{ $rule }：它是否應依序經過{ $cells }？
diagnose-mark-between = 請核對{ $rule }：它是否應在{ $cells }之間？
diagnose-mark-at = 請核對{ $rule }：它是否應在{ $cells }？
diagnose-mark-outside = 請核對{ $rule }：它是否應在{ $place }？
diagnose-missing-mark = 請核對{ $cells }：是否漏畫了{ $kind }？
diagnose-extra-mark = 請核對{ $rule }：它是不是多加的？

diagnose-total = 各框之和為{ $number }，但全盤之和應為{ $total }
diagnose-clash-of-rules = 這些條件不能同時成立：{ $parts }。
diagnose-rules-at = { $cells }各處的{ $rule }
diagnose-clash-of-regions = 無論提示數是什麼，這樣劃分區域都無解。
diagnose-clash-outlined = 紅色邊線內的規則不可能都對。
diagnose-clash-outlined-and-circled = 圈出的提示數和紅色邊線內的規則不可能都對。
diagnose-clash-show = 顯示矛盾之處
