## Levels

explain-level-easy = 簡單
explain-level-medium = 中等
explain-level-hard = 困難
explain-level-expert = 專家
explain-level-extreme = 極難

## Why there is no step

explain-stop-solved = 這道題已經解完了。
explain-stop-no-solution = 這些提示數無解，任何一步都通不到答案。請先檢查提示數。
explain-stop-wrong-digits = 你填的數字中有{ $count }個是錯的，請先改正。
explain-stop-wrong-candidates = 有{ $count }格的候選數裡少了正確的數字，請先補回。
explain-stop-dead-end = 這些提示數有多個解，但沒有一個與你填的內容相符。請退回幾步。
explain-mistakes = 請檢查 { $cells }。
explain-stop-several-solutions = 這個盤面有多個解，已經沒有能確定的結論了：再往下只能靠猜。
explain-stop-timeout = 還沒找到下一步，搜尋就停止了。
explain-stop-not-classic = 提示只適用於標準的9×9數獨。

## Shared phrases

explain-notation = r3c5表示第3橫列第5直行。各宮從左到右、從上到下編號。兩格在同一橫列、同一直行或同一宮，就說它們互相「看得見」。
explain-idea = { $name }：{ $idea }
explain-titled = { $name }：{ $text }
explain-group = { $name }（{ $count }）：
explain-why-and-remove = { $why }刪去{ $removals }。
explain-removal = { $cells }中的{ $digits }
explain-two-phrases = { $first }；{ $second }
explain-digit-in-cell = { $cell }的{ $digit }
explain-cell-in = { $house }的那一格
explain-cell-introduced = { $short }（{ $cell }）
explain-listed-row = 第{ $number }橫列
explain-listed-column = 第{ $number }直行
explain-listed-box = 第{ $number }宮
explain-rows = { $list }
explain-columns = { $list }
explain-boxes = { $list }

## Where to look

explain-look-house = 看看{ $house }。
explain-look-digit = 看看{ $digit }在整個盤面上能填在哪裡。
explain-look-digit-in = 看看{ $digit }在{ $houses }能填在哪裡。
explain-look-chain = 從{ $cell }的候選數出發往下推。
explain-look-grave = 找找候選數多於兩個的那幾個空格。

## Patterns

explain-full-house = { $house }只剩{ $cell }空著，缺的數字只有{ $digit }。
explain-hidden-single = 在{ $house }中，只有{ $cell }能填{ $digit }，因為{ $because }。
explain-because-last-blank = 它是那裡最後一個空格
explain-because-blocked = { $houses }已有的{ $digit }排除了其餘所有空格
explain-because-struck = { $cells }的{ $digit }已在之前刪去
explain-because-blocked-and-struck = { $cells }的{ $digit }已在之前刪去，而{ $houses }已有的{ $digit }排除了其餘空格
explain-naked-single = { $cell }只能填{ $digit }，因為其他八個數字都已出現在它所在的橫列、直行或宮中。
explain-naked-single-struck = { $cell }只能填{ $digit }，因為它的{ $struck }已在之前刪去，其他數字都已出現在它所在的橫列、直行或宮中。
explain-locked = 在{ $base }中，{ $digit }只能填在{ $cells }。無論是哪一格，都在{ $cover }內，所以{ $cover }的其他格不能是{ $digit }。
explain-direct-locked = 在{ $base }中，{ $digit }只能填在{ $cells }，所以{ $cover }的其他格不能是{ $digit }。於是{ $house }中能填{ $digit }的只剩{ $cell }。
explain-naked-subset = 在{ $house }中，{ $cells }只能填{ $digits }。這幾格正好用完這幾個數字，所以{ $house }的其他格不能再填它們。
explain-hidden-subset = 在{ $house }中，{ $digits }只能填在{ $cells }。它們占滿了這幾格，別的數字就填不進去了。
explain-direct-subset = 在{ $house }中，{ $digits }只能填在{ $cells }，正好占滿這幾格。於是{ $house }中能填{ $digit }的只剩{ $cell }。
explain-fish =
    在{ $base }中，{ $digit }只能填在{ $cover }上。{ $by ->
        [rows] 這幾個橫列各需要一個{ $digit }，而且必須在不同的直行。
       *[columns] 這幾個直行各需要一個{ $digit }，而且必須在不同的橫列。
    }這樣{ $cover }都有了{ $digit }，其中的其他格就不能是{ $digit }。
explain-finned-fish = 在{ $base }中，{ $digit }只能填在{ $cover }上，或者填在{ $fins }（稱為「鰭」）。不是鰭填{ $digit }，就是{ $cover }的{ $digit }都來自{ $base }。兩種情況下，{ $cover }上與鰭同宮的其他格都不能是{ $digit }。
explain-two-strong-links = 在{ $first }中，{ $digit }填在{ $first_near }或{ $first_far }；在{ $second }中，它填在{ $second_near }或{ $second_far }。{ $first_near }和{ $second_near }同在{ $joint }，不能都是{ $digit }，所以{ $first_far }和{ $second_far }至少有一個是{ $digit }。同時看得見這兩格的格子不能是{ $digit }。
explain-empty-rectangle = 在{ $block }中，{ $digit }只能填在{ $near_arm }或{ $far_arm }上。如果{ $cell }是{ $digit }，就占了{ $near_arm }，並排除{ $near }；於是{ $line }的{ $digit }只能在{ $far }，又占了{ $far_arm }，{ $block }就沒有地方填{ $digit }了。
explain-wing = { $pivot }是{ $digits }。如果是{ $x }，{ $first }就是{ $z }；如果是{ $y }，{ $second }就是{ $z }。
explain-xy-wing = { $cases }無論哪種情況，同時看得見{ $first }和{ $second }的格子都不能是{ $z }。
explain-xyz-wing = { $cases }所以這三格中總有一格是{ $z }，同時看得見這三格的格子不能是{ $z }。
explain-w-wing = { $first }和{ $second }都只能是{ $digits }。如果兩格都是{ $x }，就排除了{ $near }和{ $far }，而{ $house }只有這兩格能填{ $x }。所以兩格中至少有一格是{ $z }，同時看得見它們的格子不能是{ $z }。
explain-unique = 如果{ $cells }只填{ $digits }，這兩個數字就可以互換，題目會有兩個解。本題有唯一解，所以其中必有一格要填別的數字。{ $escape }
explain-unique-one-cell = 只有{ $cell }能做到。
explain-unique-hidden = 因此{ $cells }中最多一格是{ $pair }。在{ $house }中，{ $digits }除此之外只能填在{ $partners }，別的數字就填不進去了。
explain-unique-locked = 只有{ $cells }能做到，而兩格中的另一格必須是{ $house }的{ $digit }，所以兩格都不是{ $other }。
explain-unique-opposite = 只有{ $cells }能做到。但在{ $lines }中，{ $digit }只能填在這四格，所以兩格中只要有一格是{ $digit }，另一格也是{ $digit }。因此兩格都不是{ $digit }。
explain-extra-digit = 也就是說，{ $cells }是{ $digit }，同時看得見這幾格的格子不能是{ $digit }。
explain-extra-subset = 也就是說，{ $cells }是{ $extras }。它與{ $partners }一起用完了{ $house }的{ $digits }。
explain-grave = 如果沒有{ $extras }，每個空格都恰有兩個候選數，每個缺少的數字在各橫列、直行、宮中也都恰有兩個位置。這樣的盤面不可能有唯一解，而本題有唯一解。{ $escape }
explain-grave-one-cell = 所以{ $cell }是{ $digits }。
explain-grave-locked = 所以{ $cells }要填它多出的候選數。{ $house }只有這兩格能填{ $digit }，所以另一格是{ $digit }，兩格都不能是別的數字。
explain-hidden-rectangle = 如果{ $cells }只填{ $digits }，這兩個數字就可以互換，題目會有兩個解。在{ $row }和{ $column }中，{ $digit }只能填在這幾格。所以如果{ $corner }是{ $other }，與它相鄰的兩個角就都是{ $digit }，{ $pair }就是{ $other }，正好成了這種局面。
explain-avoidable-rectangle = { $placed }都不是已知數。再填上{ $rest }，這四格中的兩個數字就可以互換，題目會有兩個解。{ $escape }
explain-remote-pair = 這幾格都只能是{ $digits }，互相看得見的兩格必定不同。一格一格交替上色：{ $orange }為橙色，{ $blue }為藍色。兩種顏色各填其中一個數字，所以同時看得見兩種顏色的格子這兩個數字都不能填。
explain-colours = 某一橫列、直行或宮只有兩格能填{ $digit }時，給這兩格塗上相反的顏色：{ $orange }為橙色，{ $blue }為藍色。橙色格全是{ $digit }，否則藍色格全是{ $digit }。
explain-colour-trap = { $colours }所以同時看得見兩種顏色的格子不能是{ $digit }。
explain-colour-wrap = { $colours }但{ $clash }都是橙色，又互相看得見，所以橙色格都不是{ $digit }。
explain-more-colours = { $colours }綠色的{ $green }和黃色的{ $yellow }也是這樣。{ $first }看得見{ $second }，所以橙色和綠色不能同時成立。
explain-multi-trap = { $colours }因此藍色和黃色至少有一種成立，同時看得見這兩種顏色的格子不能是{ $digit }。
explain-multi-wrap = { $colours }{ $first }看得見{ $second }，所以橙色和黃色也不能同時成立。因此橙色格都不是{ $digit }。
explain-mixed-fish = { $base }各需要一個{ $digit }，能填的位置都在{ $cover }內，兩邊個數相同。這樣後者都有了{ $digit }，其中的其他格就不能是{ $digit }。
explain-finned-mixed-fish = 一種可能是{ $fins }（稱為「鰭」）是{ $digit }。否則，{ $base }各需要一個{ $digit }，能填的位置都在{ $cover }內，兩邊個數相同。兩種情況下，後者中看得見整個鰭的其他格都不能是{ $digit }。
explain-bent-set = { $cells }這四格總共只有{ $digits }。{ $others }各自最多填一格，因為含同一個數字的格子互相看得見。所以至少有一格是{ $z }，看得見其中所有{ $z }的格子不能是{ $z }。
explain-set = { $cells }（候選數{ $digits }）
explain-two-sets = 有兩組格子，候選數都只比格數多一個，所以每組只能少用一個數字：一組是{ $first }，另一組是{ $second }。
explain-sets-linked-once = { $sets }兩組中的{ $x }互相看得見，所以必有一組用不上{ $x }，這一組就一定要用{ $z }。看得見兩組中所有{ $z }的格子不能是{ $z }。
explain-sets-linked-twice = { $sets }{ $digits }各自只能填在其中一組，因為它的位置都互相看得見。所以每組各用其中一個，並用上本組其餘所有數字。對這兩個數字，看得見兩組中它所有位置的格子不能填它；對其餘數字，看得見一組中它所有位置的格子就不能填它。
explain-sector = { $house }的{ $digits }
explain-locked-sectors = { $cells }這{ $count }格只能用這些數字來填：{ $sectors }。每個只能用一次，總共又正好是{ $count }個，所以全都要用上。看得見其中某一個的所有位置的格子，就不能填那個數字。
explain-tridagon = { $cells }這十二格在四個宮中各成一條斜線，其中一條與另外三條方向相反。無論怎樣把{ $digits }填進其中三宮，到第四宮都會衝突，所以必有一格要填別的數字。{ $escape }
explain-guardians = 也就是說，{ $guardians }。
explain-aligned = 試遍{ $cells }的所有填法。有些填法會使另一格無數可填；某個候選數的所有填法都失敗，它就是錯的。
explain-line-emptied = 填入{ $filling }後，{ $cell }無數可填。

## Chains

explain-contradiction-true = 在{ $cell }填{ $digit }會導致矛盾。
explain-contradiction-false = { $cell }不填{ $digit }會導致矛盾，所以它是{ $digit }。
explain-trial = 試著在{ $cell }填{ $digit }。之後無論怎樣繼續，都會出現矛盾。
explain-either-way = { $cell }可能是{ $digit }，也可能不是。
explain-every-digit = { $cell }是{ $digits }。
explain-every-place = 在{ $house }中，{ $digit }填在{ $cells }。
explain-every-case = { $cases }每種情況都能推出{ $claim }。
explain-every-case-or-fails = { $cases }除去出現矛盾的情況，都能推出{ $claim }。
explain-chain = 由下面的鏈可知：{ $first }，否則{ $last }。與兩者都衝突的候選數一定是錯的。
explain-chain-returns = 如果{ $off }，由下面的鏈反而推出{ $on }，所以它一定成立。
explain-loop = 下面的鏈首尾相連成環：可能每一步都照所寫的成立，也可能每一步都反過來。兩種情況下都留不住的候選數一定是錯的。
explain-blossom = { $stem }是{ $digits }。每種情況都使另外某幾格中必有{ $z }，看得見所有這些格的格子不能是{ $z }。
explain-cycle = { $cases }這是一個環僅有的兩種填法，兩種情況下都留不住的候選數一定是錯的。

## The lines of a chain

explain-is = { $cell }是{ $digit }
explain-is-not = { $cell }不是{ $digit }
explain-are-not = { $cells }都不是{ $digit }
explain-ground-cell = 它沒有別的候選數了
explain-ground-house = { $house }沒有別的地方填{ $digit }
explain-ground-set = { $cells }只剩{ $digits }，全都要用上
explain-line-first-link = 如果{ $off }，那麼{ $on }：{ $because }。
explain-line-link = 如果{ $given }，那麼{ $off }，所以{ $on }：{ $because }。
explain-given-nothing = 就現在的盤面看
explain-given-digits = 有了{ $digits }
explain-given-removed = 排除了{ $removed }
explain-given-both = 有了{ $digits }，又排除了{ $removed }
explain-line-suppose = 假設{ $claim }。
explain-line-last-place = 那麼{ $claim }：{ $given }，{ $house }只剩這一格能填{ $digit }。
explain-line-last-digit = 那麼{ $claim }：{ $given }，它沒有別的候選數了。
explain-line-pattern = { $given }，{ $pattern }，從而排除{ $struck }。
explain-inner-locked = { $base }的{ $digit }只能在{ $cover }內
explain-inner-hidden-pair = { $house }的{ $digits }只能在{ $cells }
explain-inner-naked-pair = { $cells }就用完了{ $house }的{ $digits }
explain-inner-x-wing = { $base }的{ $digit }只能在{ $cover }上，構成X翼
explain-line-rules-out = { $cell }的{ $digit }排除了{ $struck }。
explain-line-refuted = 這次嘗試失敗，所以{ $claim }。
explain-line-no-digit = 這就矛盾了：{ $given }，{ $cell }無數可填。
explain-line-no-place = 這就矛盾了：{ $given }，{ $house }沒有地方填{ $digit }。
explain-line-repeated = 這就矛盾了：{ $house }的{ $cell }已經是{ $digit }。

## Questions

explain-answer = 所以{ $claim }。
explain-answer-wrong = 所以{ $cell }的{ $digit }是錯的。
explain-answer-clue = { $cell }的{ $digit }是提示數。
explain-answer-seen = { $claim }，因為{ $house }的{ $cell }已經是{ $digit }。
explain-answer-struck = { $cell }的{ $digit }已在之前刪去，刪得沒錯。
explain-unlocks = 隨後可以填出{ $singles }。
explain-finishes = 之後只用摒除法和唯餘法就能解完。
explain-unlocks-and-finishes = 隨後可以填出{ $singles }，之後只用摒除法和唯餘法就能解完。
explain-not-planned = 來不及找出較短的解法，所以每一步都取當時最簡單的。

## Techniques

explain-name-full-house = 最後一格
explain-idea-full-house = 某一橫列、直行或宮只剩一個空格。
explain-name-hidden-single = 摒除法
explain-idea-hidden-single = 某個數字在一橫列、一直行或一宮中只剩一個位置。
explain-name-direct-pointing = 直觀宮區塊
explain-idea-direct-pointing = 某個數字在一宮中的位置都在一條線上，使它在另一宮中只剩一個位置。
explain-name-direct-claiming = 直觀行列區塊
explain-idea-direct-claiming = 某個數字在一條線上的位置都在一宮中，使它在另一條線上只剩一個位置。
explain-name-direct-hidden-pair = 直觀隱性數對
explain-idea-direct-hidden-pair = 兩個數字占住同樣的兩格，使第三個數字只剩一個位置。
explain-name-naked-single = 唯餘法
explain-idea-naked-single = 某一格只剩一個數字可填。
explain-name-direct-hidden-triple = 直觀隱性三數組
explain-idea-direct-hidden-triple = 三個數字占住同樣的三格，使第四個數字只剩一個位置。
explain-name-pointing = 宮區塊
explain-idea-pointing = 某個數字在一宮中的位置都在一條線上，它就不能出現在這條線的其他地方。
explain-name-claiming = 行列區塊
explain-idea-claiming = 某個數字在一橫列或一直行中的位置都在一宮內，它就不能出現在這一宮的其他地方。
explain-name-naked-pair = 顯性數對
explain-idea-naked-pair = 同一橫列、直行或宮的兩格只能填同樣的兩個數字，這兩個數字就被它們用完了。
explain-name-x-wing = X翼
explain-idea-x-wing = 某個數字在兩條線上只能填在一個矩形的四角，與之交叉的兩條線就只能在那裡得到它。
explain-name-hidden-pair = 隱性數對
explain-idea-hidden-pair = 兩個數字在一橫列、一直行或一宮中只能填在同樣的兩格，這兩格就不能填別的。
explain-name-naked-triple = 顯性三數組
explain-idea-naked-triple = 同一橫列、直行或宮的三格總共只有三個候選數，這三個數字就被它們用完了。
explain-name-swordfish = 劍魚
explain-idea-swordfish = 某個數字在三條線上只能填在與另外三條線的交點，那三條線就只能在那裡得到它。
explain-name-hidden-triple = 隱性三數組
explain-idea-hidden-triple = 三個數字在一橫列、一直行或一宮中只能填在同樣的三格，這三格就不能填別的。
explain-name-skyscraper = 摩天樓
explain-idea-skyscraper = 某個數字在兩條同方向的線上各有兩個位置。其中各有一個在同一條線上，所以另外兩個至少有一個是它。
explain-name-two-string-kite = 雙線風箏
explain-idea-two-string-kite = 某個數字在一橫列和一直行中各有兩個位置。其中各有一個在同一宮，所以另外兩個至少有一個是它。
explain-name-xy-wing = XY翼
explain-idea-xy-wing = 某格無論填兩個候選數中的哪一個，它看得見的兩格中總有一格是同一個第三數字。
explain-name-xyz-wing = XYZ翼
explain-idea-xyz-wing = 有三個候選數的一格看得見兩個雙值格，三格中必有一格填它們共有的數字。
explain-name-w-wing = W翼
explain-idea-w-wing = 兩格有同樣的兩個候選數，又不能都填其中一個，所以至少有一格填另一個。
explain-name-empty-rectangle = 空矩形
explain-idea-empty-rectangle = 某個數字在一宮中的位置都在一橫列和一直行上，宮外填錯一格就會把兩條線都占掉。
explain-name-finned-x-wing = 帶鰭X翼
explain-idea-finned-x-wing = X翼在某一宮多出幾個位置時，對看得見這些位置的格子仍然有效。
explain-name-finned-swordfish = 帶鰭劍魚
explain-idea-finned-swordfish = 劍魚在某一宮多出幾個位置時，對看得見這些位置的格子仍然有效。
explain-name-unique-rectangle = 唯一矩形
explain-idea-unique-rectangle = 位於兩橫列、兩直行、兩宮的四格不能只填兩個數字，否則題目會有兩個解。
explain-name-unique-loop = 唯一環
explain-idea-unique-loop = 連成環的格子不能只填兩個可以互換的數字，否則題目會有兩個解。
explain-name-naked-quad = 顯性四數組
explain-idea-naked-quad = 同一橫列、直行或宮的四格總共只有四個候選數，這四個數字就被它們用完了。
explain-name-jellyfish = 水母
explain-idea-jellyfish = 某個數字在四條線上只能填在與另外四條線的交點，那四條線就只能在那裡得到它。
explain-name-hidden-quad = 隱性四數組
explain-idea-hidden-quad = 四個數字在一橫列、一直行或一宮中只能填在同樣的四格，這四格就不能填別的。
explain-name-bivalue-universal-grave = 全雙值墳墓（BUG）
explain-idea-bivalue-universal-grave = 有唯一解的題目不會變成每個空格都有兩個候選數、每個數字都有兩個位置的局面。
explain-name-aligned-pair-exclusion = 對齊數對排除
explain-idea-aligned-pair-exclusion = 試遍兩格的所有填法，去掉會使另一格無數可填的那些。
explain-name-x-cycle = X環
explain-idea-x-cycle = 同一個數字的位置連成一個環，環上每隔一格就是這個數字。
explain-name-y-cycle = Y環
explain-idea-y-cycle = 只有兩個候選數的格子連成一個環，整個環只有兩種填法。
explain-name-turbot-fish = 多寶魚
explain-idea-turbot-fish = 沿著同一個數字推過五格，發現假設否定了自己。
explain-name-x-chain = X鏈
explain-idea-x-chain = 沿著同一個數字一格一格推下去，發現假設否定了自己。
explain-name-mixed-cycle = 混合環
explain-idea-mixed-cycle = 候選數連成一個環，環上每隔一個就有一個成立。
explain-name-forcing-chain = 強制鏈
explain-idea-forcing-chain = 一環扣一環地推下去，發現假設否定了自己。
explain-name-remote-pair = 遠程數對
explain-idea-remote-pair = 候選數相同的雙值格交替填這兩個數字，所以相隔很遠的兩格也能起到數對的作用。
explain-name-simple-colouring = 簡單染色法
explain-idea-simple-colouring = 某個數字只有兩個位置時，給它們交替上色。兩種顏色中必有一種全是這個數字。
explain-name-multi-colouring = 多重染色法
explain-idea-multi-colouring = 把某個數字的位置分成兩片分別上色。互相看得見的兩種顏色不能同時成立。
explain-name-hidden-rectangle = 隱性唯一矩形
explain-idea-hidden-rectangle = 某個數字在矩形的兩條邊所在的線上只能填在矩形內，某個角一旦填錯，就會形成有兩個解的局面。
explain-name-avoidable-rectangle = 可避免矩形
explain-idea-avoidable-rectangle = 自己填入的數字不能湊成只有兩個數字的矩形，否則題目會有兩個解。
explain-name-wxyz-wing = WXYZ翼
explain-idea-wxyz-wing = 四格總共有四個數字，其中只有一個數字可能出現兩次，所以這個數字一定要用上。
explain-name-finned-jellyfish = 帶鰭水母
explain-idea-finned-jellyfish = 水母在某一宮多出幾個位置時，對看得見這些位置的格子仍然有效。
explain-name-xy-chain = XY鏈
explain-idea-xy-chain = 雙值格一個接一個地互相決定，所以鏈的兩端至少有一端是某個數字。
explain-name-sue-de-coq = 融合式待定數組
explain-idea-sue-de-coq = 一條線與一宮相交處的幾格，加上線上和宮中的另外幾格，數字恰好夠用，所以全都要用上。
explain-name-als-xz = 雙待定數組（ALS-XZ）
explain-idea-als-xz = 待定數組是候選數比格數多一個的一組格子。兩個待定數組爭同一個數字時，必有一個要用上其餘所有數字。
explain-name-grouped-loop = 帶區塊的環
explain-idea-grouped-loop = 把一宮中並排的幾格看作一個位置，連成的環只有兩種填法。
explain-name-grouped-chain = 帶區塊的鏈
explain-idea-grouped-chain = 在鏈中，一宮裡並排的幾格可以看作一個位置。鏈的兩端至少有一端成立。
explain-name-als-xy-wing = 三待定數組（ALS-XY翼）
explain-idea-als-xy-wing = 三個待定數組像XY翼的三格那樣互相決定，所以兩端至少有一個含有某個數字。
explain-name-death-blossom = 死亡綻放
explain-idea-death-blossom = 某格無論填哪個數字，總有一個待定數組因此少一個數字，從而必須用上同一個數字。
explain-name-als-chain = 待定數組鏈
explain-idea-als-chain = 鏈可以穿過待定數組：它少了一個數字，就必須用上其餘所有數字。
explain-name-franken-fish = 宮內魚
explain-idea-franken-fish = 用宮代替其中幾條線的魚。
explain-name-mutant-fish = 交叉魚
explain-idea-mutant-fish = 橫列、直行、宮任意搭配的魚：幾個區域中的某個數字只能來自同樣多的另外幾個區域。
explain-name-tridagon = 三值死環
explain-idea-tridagon = 四個宮中成斜線的十二格不能只用三個數字填滿，所以它們的其他候選數中必有一個成立。
explain-name-sk-loop = 多米諾環（SK環）
explain-idea-sk-loop = 八對格子經過四個宮連成一個環，數字恰好夠用，所以全都要用上。
explain-name-multi-sector-locked-set = 網（多區域數組）
explain-idea-multi-sector-locked-set = 幾個橫列與幾個直行相交處的格子，數字恰好夠用，所以全都要用上。
explain-name-aligned-triple-exclusion = 對齊三數組排除
explain-idea-aligned-triple-exclusion = 試遍三格的所有填法，去掉會使另一格無數可填的那些。
explain-name-nishio = 西尾法
explain-idea-nishio = 對某個數字作一個假設後，這個數字就無法在整個盤面上填齊。
explain-name-cell-forcing-chains = 單格強制鏈
explain-idea-cell-forcing-chains = 某一格無論填哪個候選數，都得出同一個結論。
explain-name-region-forcing-chains = 區域強制鏈
explain-idea-region-forcing-chains = 某個數字無論填在一橫列、一直行或一宮的哪個位置，都得出同一個結論。
explain-name-supposition = 假設法
explain-idea-supposition = 假設某格填某個數字，順著往下填，直到某一格無數可填，或某個數字無處可放。
explain-name-dynamic-forcing-chains = 動態強制鏈
explain-idea-dynamic-forcing-chains = 從假設出發，把推出的結論結合起來，直到出現矛盾，或得出每種情況下都成立的結論。
explain-name-dynamic-forcing-chains-plus = 帶結構的動態強制鏈
explain-idea-dynamic-forcing-chains-plus = 像動態強制鏈那樣推理，並用上途中出現的區塊、數對和X翼。
explain-name-trial-and-error = 試數法
explain-idea-trial-and-error = 這裡沒有可用的結構或鏈，所以試填一個數字，並說明之後無論怎樣繼續都會失敗。

## How to find each technique

explain-tip-full-house = 找快要填滿的橫列、直行或宮，從1數到9，看缺哪一個。
explain-tip-hidden-single = 選一個盤面上已出現多次的數字，沿著它所在的橫列和直行看向還缺它的宮，看還剩哪些空格。
explain-tip-naked-single = 找所在橫列、直行、宮都比較滿的空格，把它看得見的數字逐個排除。
explain-tip-direct-locked = 某個數字只剩並排的兩三個位置時，就當它已經填在那裡，再用摒除法找。不需要標候選數。
explain-tip-direct-subset = 幾個數字被同時排除在一些格子之外時，剩下的格子就被它們占住了。把這幾格當作已填，再用摒除法找。
explain-tip-pointing = 一次看一個數字，逐宮檢查。如果它在某宮的候選位置排成一條短線，就順著這條線往宮外看。
explain-tip-claiming = 一次看一個數字，逐一檢查各橫列和直行。如果它的候選位置都在一宮內，就看這一宮的其他格。
explain-tip-naked-pair = 標全候選數後，在同一橫列、直行或宮中找兩個候選數完全相同的雙值格。
explain-tip-hidden-subset = 在一橫列、一直行或一宮中找出位置很少的數字，比較它們的位置。正是格中的其他候選數把它藏了起來。
explain-tip-naked-subset = 從候選數少的一格開始，在同一橫列、直行或宮中加入不帶來多少新數字的格子。每一格不必含有全部數字。
explain-tip-x-wing = 只看一個數字。找出它只有兩個位置的兩個橫列，看這些位置是否在同樣的兩個直行。再把橫列和直行對調試一遍。
explain-tip-fish = 只看一個數字，挑出它位置很少的幾個橫列，數一數這些位置總共占了幾個直行。每一橫列不必用到所有這些直行。
explain-tip-two-links = 只看一個數字，記下它只有兩個位置的地方。再找兩對這樣的位置，各有一端互相看得見。
explain-tip-xy-wing = 只看雙值格。選一格作中心，在它看得見的雙值格中，找兩個分別含有它一個數字的格子。
explain-tip-bent = 在線與宮相交的地方找這樣幾格：如果它們同在這條線上或同在這一宮，就是一個顯性數組。
explain-tip-unique = 從候選數相同的雙值格出發，看補全圖形的那幾格是否也能填這兩個數字。只能用於有唯一解的題目。
explain-tip-grave = 快解完時，看看是否除了一兩格以外都是雙值格。多出的那個候選數在所在的橫列、直行、宮中都出現三次。
explain-tip-same-pairs = 只看雙值格，找候選數相同卻互相看不見的格子，再找把它們連起來的東西。
explain-tip-empty-rectangle = 只看一個數字，找它的候選位置排成L形、T形或十字形的宮。順著其中一臂，找這個數字只有兩個位置的一條線。
explain-tip-finned = 魚因為多出一兩個候選位置而不成立時，看它們是否在同一宮。能刪去的候選數也在這一宮。
explain-tip-colouring = 選一個常常只有兩個位置的數字。給一個候選位置上色，給與它成對的位置塗另一種顏色，一直塗到不能繼續。
explain-tip-avoidable = 在自己填的數字中，找只用了兩個數字的矩形的三個角，或相鄰的兩個角。四個角都不能是已知數。
explain-tip-aligned = 選幾格，它們都看得見若干候選數很少的格子。寫出這幾格的所有填法，劃掉會使那些格子無數可填的。
explain-tip-xy-chain = 只看雙值格。假設某格不是其中一個數字，一格一格推下去，直到這個數字再次出現。
explain-tip-sue-de-coq = 在線與宮相交處，找共有四個候選數的兩格，或共有五個的三格。再在線上找含其中兩個數字的雙值格，在宮中找含另外兩個的。
explain-tip-x-chain = 只看一個數字，把它只有兩個位置的地方連起來。走過這樣一對，跳到末端看得見的位置，再走下一對，如此繼續。
explain-tip-chain = 交替推理：一個候選數成立，與它衝突的就不成立；一個不成立，它僅有的另一個選擇就成立。雙值格是很好的起點。
explain-tip-supposition = 在雙值格中選一個數字，把由它推出的數字輕輕記下。推了幾步還沒有矛盾，就換一個試。
explain-tip-two-sets = 雙值格是最小的待定數組，其次是共有三個候選數的兩格。找有兩個相同數字的兩組，看其中一個數字的位置是否都互相看得見。
explain-tip-grouped = 鏈因為某個數字有三四個位置而中斷時，看這些位置能否分成兩堆，每堆都在一條線與一宮的相交處。
explain-tip-set-chain = 像XY鏈那樣推下去；找不到能接上的雙值格時，就找共有三個候選數的兩格，或共有四個的三格。
explain-tip-blossom = 選一個候選數少的格子作花心。對它的每個候選數，各找一個待定數組，其中這個數字的位置都看得見花心。
explain-tip-mixed-fish = 只看一個數字。選幾個沒有共同候選位置的橫列、直行或宮，試著用同樣多的其他區域蓋住這些位置。
explain-tip-tridagon = 在最難的題目中，找幾乎沒有給出的三個數字，看它們是否在排成矩形的四個宮中各占一條斜線。
explain-tip-sk-loop = 在最難的題目中，找分處四宮、排成矩形的四個已知數，每個在本宮內的同一橫列和同一直行都是空格。
explain-tip-multi-sector = 在最難的題目中，找已知數都來自某一組數字的幾個橫列，以及已知數都來自其餘數字的幾個直行，再數一數相交處的數字。
explain-tip-nishio = 只看一個數字，假設它在某個位置。只推這一個數字，看是否有某一橫列、直行或宮無處可填。
explain-tip-cases = 選候選數少的一格，或位置少的一個數字。每種情況用一種顏色往下推，找它們共同的結論。
explain-tip-dynamic = 把假設當作真的，劃掉被它排除的候選數。這樣會出現盤面上原本沒有的推理，所以要仔細記錄。
explain-tip-trial = 先儲存目前的盤面。在只有兩種選擇的地方試一個數字，再卡住就在其中接著試。每失敗一次，就能刪去一個候選數。
