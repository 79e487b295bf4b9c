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

## Shared phrases

explain-notation = r3c5表示第3橫列第5直行。各宮從左到右、從上到下編號。一格還能填的數字叫作它的候選數。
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
explain-finned-fish = 在{ $base }中，{ $digit }只能填在{ $cover }上，或者填在{ $fins }（稱為「鰭」）。如果鰭是{ $digit }，同宮的其他格就不是。如果不是，{ $cover }的{ $digit }就都來自{ $base }。無論哪種情況，{ $cover }上與鰭同宮的其他格都不能是{ $digit }。
explain-two-strong-links = 在{ $first }中，{ $digit }填在{ $first_near }或{ $first_far }；在{ $second }中，它填在{ $second_near }或{ $second_far }。{ $first_near }和{ $second_near }同在{ $joint }，不能都是{ $digit }，所以{ $first_far }和{ $second_far }至少有一個是{ $digit }。與這兩格都同橫列、同直行或同宮的格子不能是{ $digit }。
explain-empty-rectangle = 在{ $block }中，{ $digit }只能填在{ $near_arm }或{ $far_arm }上。假設{ $cell }是{ $digit }，它就占了{ $near_arm }的{ $digit }，並排除{ $near }。於是{ $line }的{ $digit }只能在{ $far }，又占了{ $far_arm }的{ $digit }。這樣{ $block }就沒有地方填{ $digit }了，所以{ $cell }不能是{ $digit }。
explain-wing = { $pivot }是{ $digits }。如果是{ $x }，{ $first }就是{ $z }；如果是{ $y }，{ $second }就是{ $z }。
explain-xy-wing = { $cases }所以{ $first }和{ $second }至少有一格是{ $z }，與這兩格都同橫列、同直行或同宮的格子不能是{ $z }。
explain-xyz-wing = { $cases }所以這三格中總有一格是{ $z }，與這三格都同橫列、同直行或同宮的格子不能是{ $z }。
explain-w-wing = { $first }和{ $second }都只能是{ $digits }。如果兩格都是{ $x }，就排除了{ $near }和{ $far }，而{ $house }只有這兩格能填{ $x }。所以{ $first }和{ $second }至少有一格是{ $z }，與這兩格都同橫列、同直行或同宮的格子不能是{ $z }。
explain-unique = 如果{ $cells }只填{ $digits }，這兩個數字就可以互換，題目會有兩個解。本題有唯一解，所以其中必有一格要填別的數字。{ $escape }
explain-unique-one-cell = 只有{ $cell }還能填別的數字。
explain-unique-hidden = 因此{ $cells }中最多一格是{ $pair }。在{ $house }中，{ $digits }除此之外只能填在{ $partners }，別的數字就填不進去了。
explain-unique-locked = 只有{ $cells }還能填別的數字，而{ $house }又只有這兩格能填{ $digit }。所以一格填別的數字，另一格填{ $digit }，兩格都不是{ $other }。
explain-unique-opposite = 只有{ $cells }還能填別的數字。在{ $lines }中，{ $digit }只能填在這四個角。所以這兩格只要有一格是{ $digit }，另一格也是，就沒有哪個角能填別的數字了。因此兩格都不是{ $digit }。
explain-extra-digit = 也就是說，{ $cells }是{ $digit }。與這幾格都同橫列、同直行或同宮的格子不能是{ $digit }。
explain-extra-subset = 也就是說，{ $cells }是{ $extras }。那一格與{ $partners }一起用完了{ $digits }，所以{ $house }的其他格不能再填它們。
explain-grave = 如果沒有{ $extras }，每個空格都恰有兩個候選數，每個缺少的數字在各橫列、直行、宮中也都恰有兩個位置。這樣的盤面不可能有唯一解，而本題有唯一解。{ $escape }
explain-grave-one-cell = 所以{ $cell }是{ $digits }。
explain-grave-locked = 所以{ $cells }要填它多出的候選數。{ $house }只有這兩格能填{ $digit }，所以另一格是{ $digit }，兩格都不能是別的數字。
explain-hidden-rectangle = 如果{ $cells }只填{ $digits }，這兩個數字就可以互換，得到第二個解。在{ $row }和{ $column }中，{ $digit }只能填在這幾格。所以如果{ $corner }是{ $other }，與它相鄰的兩個角就都是{ $digit }，{ $pair }就是{ $other }。本題有唯一解，所以{ $corner }不是{ $other }。
explain-avoidable-rectangle = { $placed }都不是提示數。再填上{ $rest }，這四格中的兩個數字就可以互換，得到第二個解，而本題有唯一解。{ $escape }
explain-remote-pair = 把{ $orange }塗成橙色，{ $blue }塗成藍色。它們都只能是{ $digits }，而且一格接一格交替出現。所以橙色格都填其中一個數字，藍色格都填另一個。與兩種顏色的格子都同橫列、同直行或同宮的格子，這兩個數字都不能填。
explain-colours = 某一橫列、直行或宮只有兩格能填{ $digit }時，給這兩格塗上相反的顏色：{ $orange }為橙色，{ $blue }為藍色。橙色格全是{ $digit }，否則藍色格全是{ $digit }。
explain-colour-trap = { $colours }所以與兩種顏色的格子都同橫列、同直行或同宮的格子不能是{ $digit }。
explain-colour-wrap = { $colours }但{ $clash }都是橙色，又在同一橫列、直行或宮，所以橙色格都不是{ $digit }。
explain-more-colours = { $colours }綠色的{ $green }和黃色的{ $yellow }也是這樣。{ $first }和{ $second }在同一橫列、直行或宮，所以橙色和綠色不能同時成立。
explain-multi-trap = { $colours }因此藍色和黃色至少有一種成立。與藍色格和黃色格都同橫列、同直行或同宮的格子不能是{ $digit }。
explain-multi-wrap = { $colours }{ $first }和{ $second }也是這樣，所以橙色和黃色也不能同時成立。綠色和黃色必有一種成立，因此橙色格都不是{ $digit }。
explain-mixed-fish = { $base }各需要一個{ $digit }，能填的位置都在{ $cover }內，兩邊個數相同。這樣後者都有了{ $digit }，其中的其他格就不能是{ $digit }。
explain-finned-mixed-fish = 把{ $fins }稱為「鰭」。如果鰭不是{ $digit }，{ $base }就各需要一個{ $digit }，能填的位置都在{ $cover }內；兩邊個數相同，所以後者的其他格都不能是{ $digit }。如果鰭是{ $digit }，與鰭的每一格都同橫列、同直行或同宮的格子就不能是{ $digit }。有些格子在兩種情況下都被排除。
explain-bent-set = { $cells }這四格總共只有{ $digits }。{ $others }各自最多填一格，因為它的位置在同一橫列、直行或宮。所以至少有一格是{ $z }。別的格子填{ $z }會把這四格中的{ $z }全部排除的話，就不能填{ $z }。
explain-set = { $cells }（候選數{ $digits }）
explain-two-sets = 看這兩組格子：一組是{ $first }，另一組是{ $second }。每組的候選數都只比格數多一個，所以每組只能少用一個數字。
explain-sets-linked-once = { $sets }一組填了{ $x }，就會排除另一組所有的{ $x }，所以必有一組用不上{ $x }，這一組就一定要用{ $z }。別的格子填{ $z }會把兩組中的{ $z }全部排除的話，就不能填{ $z }。
explain-sets-linked-twice = { $sets }{ $digits }各自只能填在其中一組，因為它的位置在同一橫列、直行或宮。所以每組各用其中一個，並用上本組其餘所有數字。別的格子填某個數字會使這兩組缺少要用的數字的話，就不能填它。
explain-sector = { $house }的{ $digits }
explain-locked-sectors = { $cells }這{ $count }格只能用這些數字來填：{ $sectors }。每個只能用一次，總共又正好是{ $count }個，所以全都要用上。別的格子填某個數字會把其中一個的位置全部排除的話，就不能填它。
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
explain-chain = 由下面幾步可知：{ $first }，否則{ $last }。兩者都會排除的候選數一定是錯的。
explain-chain-returns = 如果{ $off }，由下面幾步反而推出{ $on }，所以它一定成立。
explain-loop = 下面幾步最後繞回起點。所以要麼每一步都照所寫的成立，要麼每一步都取另一個選擇。兩種情況都會排除的候選數一定是錯的。
explain-blossom = { $stem }是{ $digits }。由下面幾步可知，每種選擇都使某一組格子中必有{ $z }。別的格子填{ $z }會把這幾組中的{ $z }全部排除的話，就不能填{ $z }。
explain-cycle = { $cases }由下面幾步可知，每種選擇都決定了一整圈格子。兩種情況都會排除的候選數一定是錯的。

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
explain-idea-full-house = 某個橫列、直行或宮只剩一個空格。它還缺的那個數字就填在這一格。
explain-name-hidden-single = 摒除法
explain-idea-hidden-single = 某個數字在一個橫列、一個直行或一宮中只剩一個位置。它總得有地方填，所以就填在那裡。
explain-name-direct-pointing = 直觀宮區塊
explain-idea-direct-pointing = 找一個宮，某個數字在其中的位置都在同一橫列。這個橫列的這個數字必定在這一宮內，所以這個橫列的其他格不能填它。於是它在另一宮中只剩一個位置，就填在那裡。把橫列換成直行也一樣。
explain-name-direct-claiming = 直觀行列區塊
explain-idea-direct-claiming = 找一個橫列，某個數字在其中的位置都在同一宮。這一宮的這個數字必定在這個橫列上，所以這一宮的其他格不能填它。於是它在另一個橫列中只剩一個位置，就填在那裡。把橫列換成直行也一樣。
explain-name-direct-hidden-pair = 直觀隱性數對
explain-idea-direct-hidden-pair = 在一個橫列、一個直行或一宮中，找兩個只能填在同樣兩格的數字。它們會占滿這兩格，別的數字就填不進去。於是第三個數字只剩一個位置，就填在那裡。
explain-name-naked-single = 唯餘法
explain-idea-naked-single = 某一格除了一個數字以外，其他數字都已被排除，所以這一格只能填剩下的那一個。
explain-name-direct-hidden-triple = 直觀隱性三數組
explain-idea-direct-hidden-triple = 在一個橫列、一個直行或一宮中，找三個只能填在同樣三格之內的數字。它們會占滿這三格，別的數字就填不進去。於是第四個數字只剩一個位置，就填在那裡。
explain-name-pointing = 宮區塊
explain-idea-pointing = 找一個宮，某個數字在其中的位置都在同一橫列或同一直行。它必定填在這些位置之一，所以不能再出現在這個橫列或這個直行的其他地方。
explain-name-claiming = 行列區塊
explain-idea-claiming = 找一個橫列或一個直行，某個數字在其中的位置都在同一宮。它必定填在這些位置之一，所以不能再出現在這一宮的其他地方。
explain-name-naked-pair = 顯性數對
explain-idea-naked-pair = 在一個橫列、一個直行或一宮中，找兩個都只能填同樣兩個數字的格子。一格填其中一個，另一格就填另一個。所以這個橫列、直行或宮的其他格都不能填這兩個數字。
explain-name-x-wing = X翼
explain-idea-x-wing = 找兩個橫列，某個數字在每個橫列都只有兩個位置，而且都在同樣的兩個直行。這兩個直行的這個數字必定來自這兩個橫列，所以這兩個直行的其他格都不能填它。橫列和直行可以對調。
explain-name-hidden-pair = 隱性數對
explain-idea-hidden-pair = 在一個橫列、一個直行或一宮中，找兩個只能填在同樣兩格的數字。它們會占滿這兩格，所以這兩格中的其他候選數都可以刪去。
explain-name-naked-triple = 顯性三數組
explain-idea-naked-triple = 在一個橫列、一個直行或一宮中，找三個格子，它們能填的數字合起來只有三個。這三格會用完這三個數字，所以這個橫列、直行或宮的其他格都不能填它們。
explain-name-swordfish = 劍魚
explain-idea-swordfish = 找三個橫列，某個數字在其中的位置都不超出同樣的三個直行。每個橫列都要把它填在不同的直行，所以這三個直行的這個數字都來自這三個橫列，這三個直行的其他格都不能填它。橫列和直行可以對調。
explain-name-hidden-triple = 隱性三數組
explain-idea-hidden-triple = 在一個橫列、一個直行或一宮中，找三個只能填在同樣三格之內的數字。它們會占滿這三格，所以這三格中的其他候選數都可以刪去。
explain-name-skyscraper = 摩天樓
explain-idea-skyscraper = 找兩個橫列，某個數字在每個橫列都只有兩個位置，其中各有一個在同一直行。這個直行只能有一個這個數字，所以另外兩個位置至少有一個是它。與那兩個位置都同橫列、同直行或同宮的格子就不能填它。橫列和直行可以對調。
explain-name-two-string-kite = 雙線風箏
explain-idea-two-string-kite = 找一個橫列和一個直行，某個數字在其中各只有兩個位置，一共是四個不同的格子，而且各有一個在同一宮。這一宮只能有一個這個數字，所以遠端的兩個位置至少有一個是它。與這兩個遠端都對齊的那一格就不能填它。
explain-name-xy-wing = XY翼
explain-idea-xy-wing = 找一個只能填兩個數字的格子，比如1和2。再找一個只能填1和3的格子，以及一個只能填2和3的格子，它們各自與第一格同橫列、同直行或同宮。第一格無論填哪個，後兩格總有一格是3。所以與後兩格都同橫列、同直行或同宮的其他格子不能填3。
explain-name-xyz-wing = XYZ翼
explain-idea-xyz-wing = 找一個只能填三個數字的格子，比如1、2、3。再找一個只能填1和3的格子，以及一個只能填2和3的格子，它們各自與第一格同橫列、同直行或同宮。第一格無論填哪個，這三格總有一格是3。所以與這三格都同橫列、同直行或同宮的其他格子不能填3。
explain-name-w-wing = W翼
explain-idea-w-wing = 找兩個相隔較遠、都只能填同樣兩個數字的格子，比如1和2。如果兩格都填1會使某個橫列、直行或宮沒有地方填1，那麼至少有一格是2。所以與這兩格都同橫列、同直行或同宮的格子不能填2。
explain-name-empty-rectangle = 空矩形
explain-idea-empty-rectangle = 找一個宮，某個數字在其中的位置都在某個橫列和某個直行上。試著把它填在這個橫列的宮外某格。如果這又迫使它落在那個直行的宮外，這一宮就沒有地方填它了。所以試填的那一格不能是這個數字。
explain-name-finned-x-wing = 帶鰭X翼
explain-idea-finned-x-wing = 某個數字在兩個橫列中只能填在同樣的兩個直行，只是在某一宮裡還多出幾個位置，稱為「鰭」。要麼鰭是這個數字，要麼這兩個直行的這個數字都來自這兩個橫列。無論哪種情況，這兩個直行中與鰭同宮的其他格都不能填它。橫列和直行可以對調。
explain-name-finned-swordfish = 帶鰭劍魚
explain-idea-finned-swordfish = 某個數字在三個橫列中只能填在同樣的三個直行之內，只是在某一宮裡還多出幾個位置，稱為「鰭」。要麼鰭是這個數字，要麼這三個直行的這個數字都來自這三個橫列。無論哪種情況，這三個直行中與鰭同宮的其他格都不能填它。橫列和直行可以對調。
explain-name-unique-rectangle = 唯一矩形
explain-idea-unique-rectangle = 看位於兩個宮內、排成矩形的四個空格。如果它們只填兩個數字，比如1和2，把1和2互換就會得到第二個解。題目只有一個解，所以必有一個角要填別的數字。如果只有一個角能填別的，就從它刪去1和2。
explain-name-unique-loop = 唯一環
explain-idea-unique-loop = 看連成一圈的六個或更多空格，它經過的每個橫列、每個直行、每宮都恰好有其中兩格。如果它們只填兩個數字，互換後就會得到第二個解。題目只有一個解，所以必有一格要填別的數字。如果只有一格能填別的，就從它刪去這兩個數字。
explain-name-naked-quad = 顯性四數組
explain-idea-naked-quad = 在一個橫列、一個直行或一宮中，找四個格子，它們能填的數字合起來只有四個。這四格會用完這四個數字，所以這個橫列、直行或宮的其他格都不能填它們。
explain-name-jellyfish = 水母
explain-idea-jellyfish = 找四個橫列，某個數字在其中的位置都不超出同樣的四個直行。每個橫列都要把它填在不同的直行，所以這四個直行的這個數字都來自這四個橫列，這四個直行的其他格都不能填它。橫列和直行可以對調。
explain-name-hidden-quad = 隱性四數組
explain-idea-hidden-quad = 在一個橫列、一個直行或一宮中，找四個只能填在同樣四格之內的數字。它們會占滿這四格，所以這四格中的其他候選數都可以刪去。
explain-name-bivalue-universal-grave = 全雙值墳墓（BUG）
explain-idea-bivalue-universal-grave = 假如每個空格都恰有兩個候選數，每個還缺的數字在各橫列、直行、宮中也都恰有兩個位置，這樣的盤面不可能只有一個解。所以，如果盤面只比這種局面多出幾個候選數，其中必有一個是對的。只多出一個時，就把它填上。
explain-name-aligned-pair-exclusion = 對齊數對排除
explain-idea-aligned-pair-exclusion = 選兩個格子，寫出同時填這兩格的所有填法。劃掉會使別的格子無數可填的那些。如果某格填某個數字的填法全被劃掉，就從這一格刪去這個數字。
explain-name-x-cycle = X環
explain-idea-x-cycle = 選一個數字，把它的一些位置連成一圈，每格與下一格同橫列、同直行或同宮，而且每隔一對，那兩格就是它在那裡僅有的兩個位置。於是圈上每隔一格就是這個數字，一共只有兩種填法。兩種填法都會排除的格子不能填它。
explain-name-y-cycle = Y環
explain-idea-y-cycle = 恰有兩個候選數的格子連成一圈，每一格都決定下一格，所以這一圈只有兩種填法。兩種填法都會排除的候選數可以刪去。
explain-name-turbot-fish = 多寶魚
explain-idea-turbot-fish = 試著在某格填一個數字。某個橫列、直行或宮因此只剩一個位置能填它，就把它也填上。如果這時另一個橫列、直行或宮完全沒有地方填它了，最初那一格就不能是這個數字。
explain-name-x-chain = X鏈
explain-idea-x-chain = 試著在某格填一個數字，之後只跟著這個數字推。每當某個橫列、直行或宮僅有的兩個位置被排除了一個，就把它填在另一個。如果最後某個橫列、直行或宮沒有地方填它，最初那一格就不能是這個數字。
explain-name-mixed-cycle = 混合環
explain-idea-mixed-cycle = 找一些必有一個成立的候選數對：某格僅有的兩個候選數，或某個數字在一個橫列、直行或宮中僅有的兩個位置。把它們連成一圈，使每一對的第二個排除下一對的第一個。於是要麼各對的第一個全成立，要麼第二個全成立。兩種情況都會排除的候選數可以刪去。
explain-name-forcing-chain = 強制鏈
explain-idea-forcing-chain = 試著在某格填一個數字。它推出第二個數字，第二個又推出第三個，一個接一個。如果最後推出的數字與最初試填的衝突，試填的數字就是錯的，把它從那一格刪去。
explain-name-remote-pair = 遠程數對
explain-idea-remote-pair = 找四個或更多都只能填同樣兩個數字的格子，每格與下一格同橫列、同直行或同宮。沿著這條路，兩個數字必定交替出現，所以第一格與第四格、第六格等等各填其中一個。與這樣的兩格都同橫列、同直行或同宮的格子，這兩個數字都不能填。
explain-name-simple-colouring = 簡單染色法
explain-idea-simple-colouring = 選一個數字。某個橫列、直行或宮只有兩格能填它時，給這兩格塗上不同的顏色，再從它們繼續塗下去。必有一種顏色的格子全是這個數字。所以，兩種顏色都會排除的格子不能填它。某種顏色在同一橫列、直行或宮出現兩次，就從這種顏色的所有格子中刪去這個數字。
explain-name-multi-colouring = 多重染色法
explain-idea-multi-colouring = 像簡單染色法那樣，把某個數字的位置分兩片上色：一片是橙色對藍色，另一片是綠色對黃色。如果某個橙色格與某個綠色格同橫列、同直行或同宮，這兩種顏色就不能都是這個數字，所以藍色和黃色至少有一種是。藍色和黃色都會排除的格子不能填它。
explain-name-hidden-rectangle = 隱性唯一矩形
explain-idea-hidden-rectangle = 四個空格位於兩個宮內、排成矩形，其中一個角只能填兩個數字，比如1和2。在它的對角所在的橫列和直行中，1只能填在矩形內。對角如果填2，矩形就全是1和2，互換後會得到第二個解。所以對角不能填2。
explain-name-avoidable-rectangle = 可避免矩形
explain-idea-avoidable-rectangle = 四個格子位於兩個宮內、排成矩形，而且都不是提示數。比如你已在三個角依次填了1、2、1。第四個角如果填2，把1和2互換就會得到第二個解。題目只有一個解，所以這個角不是2。
explain-name-wxyz-wing = WXYZ翼
explain-idea-wxyz-wing = 找四個格子，它們能填的數字合起來只有四個，比如1到4。如果1、2、3各自在這四格中的位置都在同一橫列、直行或宮，它們就各只能用一次，於是至少有一格是4。所以，某格填4會把這四格中的4全部排除的話，它就不能填4。
explain-name-finned-jellyfish = 帶鰭水母
explain-idea-finned-jellyfish = 某個數字在四個橫列中只能填在同樣的四個直行之內，只是在某一宮裡還多出幾個位置，稱為「鰭」。要麼鰭是這個數字，要麼這四個直行的這個數字都來自這四個橫列。無論哪種情況，這四個直行中與鰭同宮的其他格都不能填它。橫列和直行可以對調。
explain-name-xy-chain = XY鏈
explain-idea-xy-chain = 只用恰有兩個候選數的格子。比如第一格不是5，它就是另一個數字；這決定了第二格，第二格又決定第三格，依此類推。如果最後一格因此是5，那麼首尾兩格至少有一格是5。與首尾兩格都同橫列、同直行或同宮的格子不能填5。
explain-name-sue-de-coq = 融合式待定數組
explain-idea-sue-de-coq = 在一個橫列或一個直行與一宮相交處取兩三格，再從這條線的其餘部分和這一宮的其餘部分各取幾格。如果它們能填的數字合起來與格數一樣多，而且每個數字都不可能用兩次，那麼每個數字都要用上。別的格子填某個數字會把它在這些格中的位置全部排除的話，就不能填它。
explain-name-als-xz = 雙待定數組（ALS-XZ）
explain-idea-als-xz = 待定數組（ALS）是同一橫列、直行或宮中的一組格子，候選數比格數多一個。它只要少一個數字，其餘的就都要用上。找兩個都含有同樣兩個數字的待定數組，比如1和2，而且任何一組填1都會排除另一組所有的1。於是總有一組沒有1，它就一定要用2。所以，某格填2會把兩組中的2全部排除的話，它就不能填2。
explain-name-grouped-loop = 帶區塊的環
explain-idea-grouped-loop = 找一些成對的位置，每一對必有一處成立。一宮中並排的兩三格可以算作一個位置。把它們連成一圈，使每一對的第二處排除下一對的第一處。於是要麼各對的第一處全成立，要麼第二處全成立。兩種情況都會排除的候選數可以刪去。
explain-name-grouped-chain = 帶區塊的鏈
explain-idea-grouped-chain = 假設某個數字不在它僅有的兩個位置之一，那它就在另一處。這又排除下一個位置，從而推出再下一個，依此類推。一宮中並排的兩三格可以算作一個位置。所以起點和終點至少有一處成立。兩處都會排除的候選數可以刪去。
explain-name-als-xy-wing = 三待定數組（ALS-XY翼）
explain-idea-als-xy-wing = 待定數組（ALS）是同一橫列、直行或宮中的一組格子，候選數比格數多一個。它只要少一個數字，其餘的就都要用上。這裡三組連在一起：比如第一組不填5，它要用的某個數字就會排除第二組裡所有的這個數字，第二組又同樣排除第三組的一個數字，於是第三組必須填5。所以，某格填5會把第一組和第三組中的5全部排除的話，它就不能填5。
explain-name-death-blossom = 死亡綻放
explain-idea-death-blossom = 選一個候選數很少的格子，逐個試填。每次試填都使附近某一組格子少一個數字，而這一組本來只多出一個，於是其餘的都要用上。比如每次試填都迫使相應的那一組填5，那麼某格填5會把各組中的5全部排除的話，它就不能填5。
explain-name-als-chain = 待定數組鏈
explain-idea-als-chain = 待定數組（ALS）是同一橫列、直行或宮中的一組格子，候選數比格數多一個。它只要少一個數字，其餘的就都要用上，這又會占去下一組或下一格的一個數字。假設起點不填某個數字，一路推到終點必須填某個數字，可知兩處至少有一處成立。兩處都會排除的候選數可以刪去。
explain-name-franken-fish = 宮內魚
explain-idea-franken-fish = 選幾個橫列和宮，某個數字在它們之間沒有共同的位置，所以各需要一個這個數字。如果同樣多的直行和宮能蓋住所有這些位置，後者的這個數字就都來自你選的那幾個，所以後者的其他格都不能填它。橫列和直行可以對調。
explain-name-mutant-fish = 交叉魚
explain-idea-mutant-fish = 任意選幾個橫列、直行或宮，某個數字在它們之間沒有共同的位置，所以各需要一個這個數字。如果同樣多的另外幾個橫列、直行或宮能蓋住所有這些位置，後者的這個數字就都來自你選的那幾個，所以後者的其他格都不能填它。
explain-name-tridagon = 三值死環
explain-idea-tridagon = 四個宮排成矩形，每宮都有排成斜線的三格，能填同樣的三個數字。如果其中一條斜線與另外三條方向相反，只用這三個數字填這十二格就一定會衝突，所以必有一格要填別的數字。如果只有一格能填別的，就從它刪去這三個數字。
explain-name-sk-loop = 多米諾環（SK環）
explain-idea-sk-loop = 在構成矩形的四個宮裡，各取同一橫列的兩個空格和同一直行的兩個空格，這十六格落在兩個橫列和兩個直行上。把它們的每個候選數歸到所在的橫列、直行或宮，一個數字在那裡只能用一次。如果十六個「某處的某數字」就能包括全部候選數，那就個個都要用上。所以這些數字可以從各自那個橫列、直行或宮的其他格中刪去。
explain-name-multi-sector-locked-set = 網（多區域數組）
explain-idea-multi-sector-locked-set = 看幾個橫列與幾個直行相交處的空格。用盡量少的幾項包括它們的全部候選數，每一項形如「第2橫列的5」或「第4直行的7」，只能填一格。如果項數正好等於空格數，那就項項都要用上。所以每一項的數字可以從它那個橫列、直行或宮的其他格中刪去。
explain-name-aligned-triple-exclusion = 對齊三數組排除
explain-idea-aligned-triple-exclusion = 選三個格子，寫出同時填這三格的所有填法。劃掉會使別的格子無數可填的那些。如果某格填某個數字的填法全被劃掉，就從這一格刪去這個數字。
explain-name-nishio = 西尾法
explain-idea-nishio = 試著在某格填一個數字，不管其他數字。哪裡只剩一個位置能填它，就把它填上。如果最後某個橫列、直行或宮沒有地方填它，最初那一格就不能是這個數字。
explain-name-cell-forcing-chains = 單格強制鏈
explain-idea-cell-forcing-chains = 把某一格的候選數逐個試填，看各自推出什麼。其中必有一個是對的。所以，如果它們都在某處填出同一個數字，或都排除同一個候選數，這個結論就一定成立。
explain-name-region-forcing-chains = 區域強制鏈
explain-idea-region-forcing-chains = 把某個數字在一個橫列、一個直行或一宮中的位置逐個試填，看各自推出什麼。其中必有一個是對的。所以，如果它們都在某處填出同一個數字，或都排除同一個候選數，這個結論就一定成立。
explain-name-supposition = 假設法
explain-idea-supposition = 假設某格是某個數字，把由此推出的數字填下去。如果某一格無數可填，或某個橫列、直行或宮沒有地方填某個數字，假設就是錯的。把這個數字從那一格刪去。
explain-name-dynamic-forcing-chains = 動態強制鏈
explain-idea-dynamic-forcing-chains = 試填一個數字往下推，途中得到的結論都可以拿來用。如果出現矛盾，這次試填就是錯的。也可以把某一格的每個候選數，或某個數字在一個橫列、直行或宮中的每個位置都這樣試一遍：它們共同的結論一定成立。
explain-name-dynamic-forcing-chains-plus = 帶結構的動態強制鏈
explain-idea-dynamic-forcing-chains-plus = 試填一個數字往下推，途中還可以用上區塊、數對和X翼這些較簡單的技巧。如果出現矛盾，這次試填就是錯的。也可以把某一格的每個候選數，或某個數字在一個橫列、直行或宮中的每個位置都這樣試一遍：它們共同的結論一定成立。
explain-name-trial-and-error = 試數法
explain-idea-trial-and-error = 這是最後的辦法。試填一個數字往下推；推不動時，在此基礎上再試填一個。如果無論怎樣繼續都會出現矛盾，最初的數字就是錯的，把它從那一格刪去。

## How to find each technique

explain-tip-full-house = 找快要填滿的橫列、直行或宮，從1數到9，看缺哪一個。
explain-tip-hidden-single = 選一個盤面上已出現多次的數字。每出現一次，就排除它所在的橫列和直行。再看還缺它的宮裡剩下哪些空格。
explain-tip-naked-single = 選一個所在橫列、直行、宮都比較滿的空格。從1數到9，跳過其中已有的數字。剩下的數字叫作這一格的候選數。
explain-tip-direct-locked = 某個數字只剩並排的兩三個位置時，就當它已經填在那裡。再看附近有沒有哪一宮、橫列或直行只剩一個位置能填它。不需要標候選數。
explain-tip-direct-subset = 在一個橫列、一個直行或一宮中，找被排除在同樣幾格之外的兩三個數字。把剩給它們的格子當作已填，再看有沒有別的數字只剩一個位置。
explain-tip-pointing = 一次看一個數字，逐宮檢查。如果它在某宮的位置排成一條短線，就順著這條線往宮外看。
explain-tip-claiming = 一次看一個數字，逐橫列逐直行檢查。如果它的位置都在一宮內，就看這一宮的其他格。
explain-tip-naked-pair = 先標全候選數，再在每個橫列、每個直行、每宮中找兩個只有同樣兩個候選數的格子。
explain-tip-hidden-subset = 在一個橫列、一個直行或一宮中，記下位置很少的數字，比較它們的位置。這些格子裡可能還有別的候選數，所以叫「隱性」。
explain-tip-naked-subset = 從候選數少的一格開始，在同一橫列、直行或宮中加入帶來新數字不多的格子。每格不必含有全部數字：候選數分別為1和2、2和3、1和3的三格就是一個三數組。
explain-tip-x-wing = 一次只看一個數字。記下它只有兩個位置的那些橫列，看其中有沒有兩個橫列正好對齊。再對各直行做一遍。
explain-tip-fish = 一次只看一個數字，挑出它位置很少的幾個橫列，數一數這些位置總共占了幾個直行。每個橫列不必用到所有這些直行。
explain-tip-two-links = 一次只看一個數字。某個橫列、直行或宮只有兩個位置能填它時，就把這兩個位置連起來。再找兩條這樣的連線，它們各有一端在同一橫列、直行或宮。
explain-tip-xy-wing = 只看恰有兩個候選數的格子，逐個當作第一格。在它所在的橫列、直行、宮中再找兩個這樣的格子，分別含有它的一個數字。
explain-tip-bent = 從有三四個候選數的一格開始，找只含這些數字的格子：有的與它同宮，有的與它同橫列或同直行。
explain-tip-unique = 從只有同樣兩個候選數的格子出發，看補全圖形的那幾格是否也能填這兩個數字。只有確定題目有唯一解時才能用。
explain-tip-grave = 快解完時，看看是否除一格以外，每個空格都只有兩個候選數。在那一格中，多出的候選數就是在它那個橫列有三個位置的數字。
explain-tip-same-pairs = 只看恰有兩個候選數的格子，找候選數相同卻不同橫列、不同直行也不同宮的兩格。再看它們之間的格子能不能把兩者連起來。
explain-tip-empty-rectangle = 一次只看一個數字，找它的位置排成L形、T形或十字形的宮。順著其中一臂往宮外看，直到遇上只有兩個位置能填它的一個橫列或一個直行。
explain-tip-finned = 找只因多出一兩個候選位置而不成立的X翼、劍魚或水母。如果多出的位置都在同一宮，就在這一宮裡找能刪去的候選數。
explain-tip-colouring = 選一個在許多橫列、直行、宮中都只有兩個位置的數字。給一個位置上色，給與它成對的位置塗另一種顏色，一直塗到不能繼續。
explain-tip-avoidable = 在自己填的數字中，找只用了兩個數字的矩形的三個角。四個角都不能是提示數。只有確定題目有唯一解時才能用。
explain-tip-aligned = 選幾個格子，它們與若干候選數很少的格子同橫列、同直行或同宮。某種填法可能使之無數可填的，正是後面這些格子。
explain-tip-xy-chain = 只看恰有兩個候選數的格子。給其中一格選一個數字，看它決定了哪一個這樣的格子。一格一格推下去，直到最初沒選的那個數字出現。
explain-tip-sue-de-coq = 在一個橫列或一個直行與一宮相交處，找候選數合起來有四個的兩格。再在這條線上找只含其中兩個數字的一格，在這一宮中找只含另外兩個的一格。
explain-tip-x-chain = 一次只看一個數字。某個橫列、直行或宮只有兩個位置能填它時，就把這兩個位置連起來。沿一條連線走到頭，再跳到起點與它同橫列、同直行或同宮的另一條，如此繼續。
explain-tip-chain = 從恰有兩個候選數的格子開始，試填其中一個，看它排除了什麼。哪一格因此只剩一個數字，或哪個數字只剩一個位置，就從那裡接著推。
explain-tip-supposition = 選一個恰有兩個候選數的格子，假設其中一個，把推出的數字輕輕記下。推了幾步還沒有矛盾，就擦掉，換個地方再試。
explain-tip-two-sets = 最小的待定數組是有兩個候選數的一格，其次是候選數合起來有三個的兩格。找有兩個相同數字的兩組，看其中一個數字的位置是否都在同一橫列、直行或宮。
explain-tip-grouped = 某個數字在一個橫列、一個直行或一宮中可能有三四個位置，卻只分成兩堆。如果每堆都在一條線與一宮的相交處，就把每堆當作一個位置。
explain-tip-set-chain = 先像XY鏈那樣，在恰有兩個候選數的格子之間推下去。接不上時，就找候選數合起來有三個的兩格，或合起來有四個的三格。
explain-tip-blossom = 從有兩三個候選數的一格開始。對它的每個候選數，找同一橫列、直行或宮中候選數比格數多一個、而且會因此少掉這個數字的一組格子。
explain-tip-mixed-fish = 先學會X翼和劍魚。然後一次只看一個數字，從它位置最少的橫列、直行、宮入手。
explain-tip-tridagon = 它只出現在最難的題目中。找幾乎不在提示數中出現的三個數字，看哪些格子三個都能填。斜線可以從宮的一邊出去，再從另一邊接上。
explain-tip-sk-loop = 它只出現在最難的題目中。找分處四宮、排成矩形的四個提示數。與其中某個提示數同宮，又與它同橫列或同直行的空格，就組成這一圈。
explain-tip-multi-sector = 它只出現在最難的題目中。把九個數字分成兩組，找提示數都來自其中一組的幾個橫列，以及提示數都來自另一組的幾個直行。
explain-tip-nishio = 選一個位置還很多的數字，只看這一個數字。逐個試填它的位置，每次都劃掉因此被排除的其他位置。
explain-tip-cases = 選候選數少的一格，或位置少的一個數字。每次試填用一種顏色往下推，找每種顏色都得出的結論。
explain-tip-dynamic = 在副本上推。把試填當作是對的，劃掉它排除的每個候選數。幾處排除合在一起，可能推出單靠一處推不出的數字。
explain-tip-trial = 每次試填前先儲存盤面。在只有兩種選擇的地方試，這樣一旦失敗，這一格就確定了。

explain-listed-region = 第{ $number }區域
explain-regions = { $list }
explain-cage = { $cell }處和為{ $number }的框
explain-rules = { $rules }
explain-with-combinations = { $rule }（{ $combinations }）
explain-can-only-be = { $cells }只能是{ $digits }
explain-at-most = { $cell }至多是{ $digit }
explain-at-least = { $cell }至少是{ $digit }
explain-add-up = { $cells }{ $count ->
        [1] 是
       *[other] 的和為
    }{ $number }
explain-sum-at-least = { $cells }{ $count ->
        [1] 至少是
       *[other] 的和至少是
    }{ $number }
explain-sum-at-most = { $cells }{ $count ->
        [1] 至多是
       *[other] 的和至多是
    }{ $number }
explain-known = 現在{ $facts }。
explain-so = 所以{ $facts }。
explain-likewise = 同理，{ $facts }。
explain-reminder = 這一步用到的不只是橫列、直行和宮。
explain-reminder-house = { $house }中的數字不能重複。
explain-reminder-regions = 每個粗線區域相當於一宮。

explain-because-barred = { $rules }排除了{ $cells }的{ $digit }
explain-because-both = { $first }，而且{ $second }
explain-last-candidate = { $cell }只能填{ $digit }，因為{ $rules }排除了其他所有數字。
explain-last-candidate-struck = { $cell }只能填{ $digit }，因為它的其他數字都已在之前刪去。
explain-last-candidate-both = { $cell }只能填{ $digit }，因為它的{ $struck }已在之前刪去，而{ $rules }排除了其餘數字。
explain-whole-line = 把{ $rule }當作一個整體來看。
explain-area-title = 由{ $houses }的框算出的等式「{ $equation }」
explain-area-inside = 完全在{ $houses }內的框，總和為{ $number }。
explain-area-covering = 覆蓋{ $houses }的各個框，總和為{ $number }。
explain-area-across = 取{ $cages }，總和為{ $number }。
explain-area-both = 完全在{ $houses }內的框，加上{ $cages }，總和為{ $number }。
explain-area-with = 加上{ $cells }的數字，得{ $number }。
explain-area-without = 減去外面{ $cells }的數字，得{ $number }。
explain-area-total = { $houses }的總和是{ $number }，所以{ $result }。
explain-leaves = 減去{ $digits }，還剩{ $number }。
explain-combinations = { $count ->
        [1] 唯一合適的組合是
       *[other] 仍然合適的組合有
    }{ $combinations }。
explain-trapped = 但{ $house }的{ $digits }沒有別處可填，必須填在這裡。
explain-conflict = 但{ $combinations }會讓{ $neighbour }無數可填。
explain-needs = 剩下的每種填法都把{ $digit }填在{ $cells }。別的格子填{ $digit }會把這些位置全部排除的話，就不能填它。
explain-unused = 有些候選數在剩下的任何填法中都用不上。
explain-thermometer-after = 溫度計上{ $cell }之後還有{ $count }格，所以它至多是{ $digit }。
explain-thermometer-before = 溫度計上{ $cell }之前還有{ $count }格，所以它至少是{ $digit }。
explain-thermometer = { $rule }上的數字逐格增大，而{ $first }。所以{ $facts }。
explain-takes = { $group }要用{ $count }個
explain-used-up = 數一數{ $house }中的{ $digits }：{ $needs }。這幾個數字正好用完，所以{ $house }的其他格不能再填它們。
explain-leftovers = { $lines }與{ $regions }含有相同的數字。去掉兩者共有的格子，一邊剩下{ $first }，另一邊剩下{ $second }，兩邊的數字也相同。
explain-leftovers-lack = { $cells }中不可能有{ $digits }，所以另一邊也沒有。
explain-leftovers-have = 前一邊已有{ $digit }，所以另一邊也有，只能在{ $cells }。{ $count ->
        [1] {""}
       *[other] 別的格子填{ $digit }會把這些位置全部排除的話，就不能填它。
    }
explain-common-peer = 在{ $house }中，{ $digit }只能填在{ $cells }。無論填在哪一格都會被排除的候選數，一定是錯的。
explain-line-demand = { $given }，{ $rule }排除了{ $struck }。
explain-line-broken = 這就矛盾了：{ $given }，{ $rule }無法滿足。
explain-answer-barred = 根據{ $rule }，{ $claim }。

explain-name-last-cell = 框的最後一格
explain-idea-last-cell = 一個框只剩一個空格。用框的和減去已有的數字，剩下的就填在這一格。
explain-tip-last-cell = 每填一個數字，就看看它所在的框。兩格的框，填出一格，另一格也就確定了。
explain-name-only-combination = 唯一組合
explain-idea-only-combination = 有些總和只有一種組合。比如兩格之和是17，就只能是8和9，只是順序未定。所以可以從這種框裡刪去其他所有數字。
explain-tip-only-combination = 從最小或最大的總和入手：兩格是3、4、16、17，三格是6、7、23、24。
explain-name-rule-of-45 = 45法則
explain-idea-rule-of-45 = 一個橫列、一個直行或一宮裡每個數字各出現一次，所以總和是已知的：9×9是45，6×6是21，4×4是10。如果幾個完整的框只差一格就蓋滿它，那一格就是這個總和與各框之和的差。框只向外多伸出一格時也是如此。
explain-tip-rule-of-45 = 沿著盤面和各宮的邊，找一條只被一個框跨過的分界線，把線一側的框加起來。
explain-name-one-rule = 單條規則
explain-idea-one-rule = 只看一條線、一個標記或一個盤外提示，想想還有哪些數字能滿足它。在任何填法中都用不上的數字，可以從那一格刪去。
explain-tip-one-rule = 從選擇最少的規則入手，比如長溫度計或黑點。每當某一格少了候選數，就回頭再看看它上面的規則。
explain-name-cage-combinations = 框的組合
explain-idea-cage-combinations = 列出能湊出這個框總和的各組數字，去掉已經填不進去的。不在其餘任何一組裡的數字，或者會讓其他格湊不成一組的數字，都可以刪去。
explain-tip-cage-combinations = 小框的組合少。在兩格的框裡，一格每少一個數字，另一格就少一個與它配對的數字。
explain-name-needed-digit = 必含數字
explain-idea-needed-digit = 找一個框或一條線，無論怎樣填都含有某個數字。比如三格之和是8，就一定有1。別的格子填這個數字會把它在框內或線上的位置全部排除的話，就從那一格刪去它。
explain-tip-needed-digit = 找完全在一個橫列、一個直行或一宮之內，而且只剩一兩種組合的框，看看這些組合有什麼共同的數字。
explain-name-common-peer = 共同影響格
explain-idea-common-peer = 在一個橫列、一個直行、一宮或其他必須含有某個數字的區域裡，這個數字只剩少數幾個位置。逐一試填，按本題的全部規則看它排除了什麼。每次都被排除的候選數可以刪去。
explain-tip-common-peer = 從只剩兩個位置的數字入手。從一個位置順著對角線、框或馬步看，從另一個位置順著橫列和直行看，找到它們相交的格子。
explain-name-law-of-leftovers = 餘格法則
explain-idea-law-of-leftovers = 在鋸齒數獨中，取幾個橫列，再取同樣多的區域，兩者含有的數字相同。所以只屬於這幾個橫列的格子，與只屬於這幾個區域的格子，也含有相同的數字。一邊沒有的數字，可以從另一邊刪去。換成直行也一樣。
explain-tip-law-of-leftovers = 在兩個橫列或兩個直行之間放一把尺，看看放在哪裡時，各區域越過尺的格子只有少數幾個。
explain-name-split-cage = 拆分框
explain-idea-split-cage = 如果只有一個框跨過某一宮、某幾個橫列或某幾個直行的邊界，用45法則就能算出它在兩側各部分的和。每一部分都成了更小的框，組合也更少。
explain-tip-split-cage = 找一個跨出某一宮的大框，而且這一宮的其他框都完全在宮內。
explain-name-innies-and-outies = 內餘格與外餘格
explain-idea-innies-and-outies = 區域內剩下幾格，或有幾格伸到區域外時，45法則也能算出這幾格的和。把它們當作一個隱藏的框。除非同橫列、同直行、同宮或同框，其中的數字可以重複。
explain-tip-innies-and-outies = 把每一宮、每一橫列、每一直行的框加起來，再把兩三個合起來算。記下不超過四格的和，特別小或特別大的最有用。
explain-name-cage-overlap = 框與區域重疊
explain-idea-cage-overlap = 某一橫列、直行或宮中，一個數字的所有位置都在同一個框或同一條線內。那麼這個框或這條線必須含有這個數字，不含這個數字的組合都可以去掉。
explain-tip-cage-overlap = 在一個橫列、一個直行或一宮中逐個看數字，先看最大和最小的，看它的候選位置是否都在同一個框裡。
explain-name-rules-together = 規則合看
explain-idea-rules-together = 兩條線或兩個標記共用一格，或者一條線連續經過幾格。試試同時滿足它們的填法，並記住哪些格的數字必須不同。在任何填法中都用不上的數字可以刪去。
explain-tip-rules-together = 找連著兩個點的格子，或者在線上有兩個鄰格的格子。如果這兩個鄰格同橫列、同直行或同宮，它就需要兩個不同的數字來配。
explain-name-innie-outie-difference = 內外餘格之差
explain-idea-innie-outie-difference = 一些框幾乎蓋滿某個區域，只在裡面剩下幾格，又向外伸出幾格。這時用45法則能算出這兩組格子的總和之差。無法保持這個差的數字可以刪去。
explain-tip-innie-outie-difference = 找一條被兩個框從相反方向各越過一格的分界線。差越大越有用。
explain-name-killer-pair = 殺手數對或三數組
explain-idea-killer-pair = 在一個橫列、一個直行或一宮中，找兩個框或格子，各自都要用到同樣兩個數字中的一個。它們正好用完這兩個數字，所以那裡的其他格不能再填。三個數字時也一樣。
explain-tip-killer-pair = 從只剩兩種組合的框入手，每種組合各取一個數字，再沿著它所在的橫列、直行或宮，找另一個需要這兩個數字之一的格子或框。
explain-name-conflicting-combinations = 組合衝突
explain-idea-conflicting-combinations = 逐一試試某個框的組合。如果某個組合會讓附近的格子無數可填，或讓另一個框沒有組合可用，就去掉它。再看看其餘組合有什麼共同之處。
explain-tip-conflicting-combinations = 比較同一橫列、直行或宮中的兩個小框，找其中一個框的某個組合，它與另一個框的每個組合都至少有一個數字相同。
explain-stop-not-in-grid = 盤面上沒有這個格子或數字。
