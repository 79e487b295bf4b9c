## The name of each kind of rule, and what it demands.

rule-boxes-sentence = 每個橫列、直行和宮裡，每個數字各出現一次。
rule-jigsaw-sentence = 每個橫列、直行和粗線區域裡，每個數字各出現一次。
rule-latin-sentence = 每個橫列和直行裡，每個數字各出現一次。
rule-region = 區域
rule-cage = 殺手框
rule-cage-sentence = 虛線框內的數字互不相同；框角若標有數，這些數字之和就等於該數。
rule-falling-diagonal = 主對角線
rule-rising-diagonal = 副對角線
rule-diagonal-sentence = 標出的對角線上，每個數字各出現一次。
rule-windoku = 窗口數獨
rule-windoku-sentence = 每個有底色的窗口裡，每個數字各出現一次。
rule-extra-region = 額外區域
rule-extra-region-sentence = 每個有底色的區域裡，每個數字各出現一次。
rule-sum-cage = 可重複的和框
rule-sum-cage-sentence = 實線框內的數字之和等於框角的數，數字可以重複。
rule-thermometer = 溫度計
rule-thermometer-sentence = 溫度計上的數字從圓球起逐格增大。
rule-slow-thermometer = 慢溫度計
rule-slow-thermometer-sentence = 虛線溫度計上的數字從圓球起逐格增大或不變。
rule-arrow = 箭頭
rule-arrow-sentence = 箭頭上的數字之和等於圓圈裡的數字。
rule-pill-arrow = 長圈箭頭
rule-pill-arrow-sentence = 箭頭上的數字之和等於長圈裡的多位數，該數從左到右或從上到下讀。
rule-white-dot = 白點
rule-white-dot-sentence = 白點兩側的數字相差1。
rule-white-dot-numbered = 白點兩側的數字相差1；點內若有數，則相差該數。
rule-black-dot = 黑點
rule-black-dot-sentence = 黑點兩側的數字，一個是另一個的2倍。
rule-some-dots = 符合條件的圓點不一定都畫出。
rule-black-dot-numbered = 黑點兩側的數字，一個是另一個的2倍；點內若有數，則以該數為倍數。
rule-x = X標記
rule-x-sentence = X兩側的數字之和為10。
rule-v = V標記
rule-v-sentence = V兩側的數字之和為5。
rule-non-consecutive = 不連續規則
rule-non-consecutive-sentence = 上下或左右相鄰的數字不能相差1。
rule-all-white-dots = 白點全標規則
rule-all-white-dots-sentence = 沒有圓點的相鄰兩格，數字不能相差1。
rule-all-black-dots = 黑點全標規則
rule-all-black-dots-sentence = 沒有圓點的相鄰兩格，數字不能是2倍關係。
rule-all-xv = XV全標規則
rule-all-xv-sentence = 沒有X或V的相鄰兩格，數字之和不能是5或10。
rule-greater-than = 大於號
rule-greater-than-sentence = 兩格之間的不等號指向較小的數字。
rule-minimum = 最小格
rule-minimum-sentence = 尖角朝內的灰格小於相鄰的各格，同類的格子除外。
rule-maximum = 最大格
rule-maximum-sentence = 尖角朝外的灰格大於相鄰的各格，同類的格子除外。
rule-odd = 奇數格
rule-odd-sentence = 灰色圓形裡是奇數。
rule-even = 偶數格
rule-even-sentence = 灰色方形裡是偶數。
rule-given-candidates = 給定候選數
rule-given-candidates-sentence = 底邊標有小數字的格子只能填其中之一。
rule-quadruple = 四格提示
rule-quadruple-sentence = 交點圓圈裡的每個數字都出現在周圍的四格裡。
rule-clones = 複製
rule-clones-sentence = 字母相同的兩塊底色區域，對應位置的數字相同。
rule-whisper = 耳語線
rule-whisper-sentence = 綠色細線上相鄰的數字至少相差5；起點若標有小數字，則至少相差該數。
rule-renban = 連續數線
rule-renban-sentence = 紫色粗線上是一組連續的數字，互不重複，順序不限。
rule-palindrome = 迴文線
rule-palindrome-sentence = 兩端帶橫槓的灰線，從兩頭讀起都一樣。
rule-between = 區間線
rule-between-sentence = 連接兩個圓圈的線上，數字都嚴格介於兩個圈內的數字之間。
rule-region-sum = 區域等和線
rule-region-sum-sentence = 藍色雙線被粗線分成若干段，各段的數字之和相等。
rule-entropic = 熵線
rule-entropic-sentence = 橙色長虛線上任意連續三格，各有一個小、中、大數字（9×9盤面為1至3、4至6、7至9）。
rule-modular = 餘數線
rule-modular-sentence = 青色短虛線上任意連續三格，除以3的餘數各不相同；起點若標有小數字，則格數和除數都改為該數。
rule-zipper = 拉鏈線
rule-zipper-sentence = 帶圓結的紫色細線上，與圓結等距的兩格之和都相等；圓結若在格內，該和就是那一格的數字。
rule-lockout = 區間外線
rule-lockout-sentence = 相連的兩個菱形裡的數字至少相差4（若標有小數字，則至少相差該數），線上的數字比兩者都小或都大。
rule-double-arrow = 雙箭頭
rule-double-arrow-sentence = 帶兩個箭頭的線上，數字之和等於兩端圓圈裡的數字之和。
rule-little-killer = 小殺手提示
rule-little-killer-sentence = 盤外帶箭頭的數是所指斜線上的數字之和，數字可以重複。
rule-sandwich = 三明治提示
rule-sandwich-sentence = 盤外不帶框的數，是該橫列或該直行裡夾在1和最大數字之間的數字之和。
rule-x-sum = X和提示
rule-x-sum-sentence = 盤外帶圓圈的數是最近X格的數字之和，X就是最近一格的數字。
rule-skyscraper = 摩天大樓提示
rule-skyscraper-sentence = 盤外帶方框的數，表示從該處看去有幾個數字比它前面的都大。
rule-column-index = 直行索引格
rule-column-index-sentence = 帶底線的紅格裡的數字，表示紅格的直行號填在本橫列的第幾直行。
rule-row-index = 橫列索引格
rule-row-index-sentence = 側邊帶豎線的藍格裡的數字，表示藍格的橫列號填在本直行的第幾橫列。
rule-anti-knight = 無馬規則
rule-anti-knight-sentence = 相隔一個馬步的兩格，數字不能相同。
rule-anti-king = 無緣規則
rule-anti-king-sentence = 相同的數字不能相鄰，斜向相鄰也不行。
rule-disjoint-groups = 同位規則
rule-disjoint-groups-sentence = 各宮裡位置相同的格子，數字互不相同。

## What to call one rule or house in a sentence.

rule-at = { $cell }處的{ $rule }
rule-beside = { $place }的{ $rule }
rule-pointing-at = 指向{ $cell }的{ $rule }
outside-above = 第{ $number }直行上方
outside-below = 第{ $number }直行下方
outside-left = 第{ $number }橫列左側
outside-right = 第{ $number }橫列右側
outside-corner = { $cell }旁的角上
house-region = 第{ $number }區域
house-window = 第{ $number }窗口
rule-the = { $rule }
house-group = 第{ $number }同位組

## What the digits of a grid break.

clash-repeat = { $house }裡有不只一個{ $digit }
clash-rule = 這些數字不符合{ $rule }
clash-size = 盤面是{ $found }，但規則是{ $size }的

## Why rules cannot hold. The caller may put a file's name in front.

rule-other-size = 盤面是{ $size }；只支援4×4至16×16的正方形盤面
rule-too-many = 題目的規則太多：上限為{ $most }條
rule-not-a-cell = 「{ $text }」不是r1c2這樣的格子
rule-outside = { $rule }包含{ $cell }，超出了{ $size }的盤面
rule-wrong-size = { $rule }有{ $found }格，應為{ $count }格
rule-boxes-do-not-fit = { $rows }×{ $columns }的宮不適合{ $size }的盤面
rule-no-region = { $cell }不屬於任何區域
rule-regions-overlap = { $cell }同時屬於兩個區域
rule-cage-size = { $rule }有{ $found }格，應為1至{ $most }格
rule-cage-sum = { $rule }之和不可能是{ $number }：{ $count }個不同數字之和只能是{ $from }至{ $to }
rule-windoku-size = { $size }的盤面沒有宮，不能用作窗口數獨
rule-too-many-demands = 規則太長：和與格子對的上限為{ $most }個
rule-wrong-cells = 「{ $text }」裡有重複的格子，或格數不對
rule-impossible = 沒有數字能滿足{ $rule }
rule-length = { $rule }有{ $found }格，應為{ $from }至{ $to }格
rule-not-adjacent = { $rule }連接的兩格不相鄰
rule-arrow-shape = { $rule }須有箭身，圈須為向右或向下相連的1至3格
rule-needs-boxes = { $rule }只能用於有宮的盤面
rule-misses-grid = { $rule }不在盤面旁邊，或沒有指向盤面

## What a tool needs from the setter.

tool-needs-path = 請畫一條至少經過兩格的線。
tool-needs-cells = 請至少選擇一格。
tool-needs-edge = 請選擇上下或左右相鄰的兩格。
tool-needs-corner = 請選擇四格相接的交點。
tool-needs-place = 請選擇盤面旁邊的位置。
tool-needs-slant = 請再選擇斜線的第一格。
tool-needs-two-shapes = 請選擇兩塊形狀相同的區域。
tool-needs-number = 請輸入一個數。
tool-takes-no-number = 這條規則不需要數。
tool-needs-digits = 請輸入1至{ $most }之間的一個或多個數字。

## Why a line in the notation of Interactive Sudoku Solver could not be read.

iss-too-long = 題目太長：上限為{ $most } kB
iss-damaged = 「{ $text }」已損壞或不完整
iss-unknown = 不支援規則「{ $name }」
iss-given-does-not-fit = 提示數「{ $text }」不適合{ $size }的盤面
iss-two-givens = { $cell }有兩個不同的提示數

demand-cage = { $cell }處的框有{ $count }格，數字互不相同，和為{ $number }。
demand-sum-cage = { $cells }的和為{ $number }，數字可以重複。
demand-arrow = 箭頭上{ $cells }的和，等於圈內{ $bulb }所表示的數。
demand-between = 區間線上{ $cells }的數字，必須嚴格介於兩個圈（{ $ends }）之間。
demand-clones = { $cells }互為複製格，所以數字相同。
demand-entropic = 熵線上小、中、大三類數字輪流出現，所以{ $cells }{ $classes ->
        [same] 屬於同一類
       *[different] 不屬於同一類
    }。
demand-modular = 餘數線上各個餘數輪流出現，所以{ $cells }除以{ $number }的餘數{ $classes ->
        [same] 相同
       *[different] 不同
    }。
demand-white-dot = { $cells }之間有白點，所以相差{ $number }。
demand-black-dot = { $cells }之間有黑點，所以其中一個是另一個的{ $number }倍。
demand-double-arrow = 雙箭頭上{ $cells }的和，等於兩個圈（{ $ends }）的和。
demand-maximum = { $first }是最大格，所以比相鄰的{ $second }大。
demand-minimum = { $first }是最小格，所以比相鄰的{ $second }小。
demand-greater-than = 大於號表示{ $first }比{ $second }大。
demand-index = 索引格{ $first }指出{ $own }的位置：如果{ $second }是{ $own }，索引格就是{ $place }，否則就不是。
demand-little-killer = 小殺手提示表示{ $cells }的和為{ $number }。
demand-lockout = 兩個菱形（{ $ends }）至少相差{ $number }。{ $count ->
        [0] {""}
       *[other] 線上的{ $cells }必須比兩者都小，或比兩者都大。
    }
demand-non-consecutive = { $cells }相鄰，不能相差1。
demand-no-white-dot = { $cells }之間沒有點，所以不相差1。
demand-no-black-dot = { $cells }之間沒有點，所以誰也不是另一個的兩倍。
demand-no-xv = { $cells }之間沒有X或V，所以和既不是5也不是10。
demand-palindrome = 迴文線從兩頭讀都一樣，所以{ $cells }的數字相同。
demand-quadruple = 四格提示表示{ $cells }中必須有{ $digits }。
demand-region-sum = 區域等和線在每一宮內的和都相同，所以{ $cells }分成的兩段，數字之和相等。
demand-renban = 連續數線上的{ $cells }是{ $count }個連續的數字。
demand-sandwich = 三明治提示表示，{ $line }中1和{ $highest }之間的數字和為{ $number }。逐一試試這兩個數字的位置。
demand-skyscraper = 從{ $cell }看過去，{ $line }中比前面所有數字都大的數字有{ $count }個。
demand-x-sum = { $cell }的數字是幾，就從這一格起沿{ $line }數幾格，這些格的和為{ $number }。
demand-slow-thermometer = 在慢溫度計上，{ $second }不小於{ $first }。
demand-thermometer = 在溫度計上，{ $second }比{ $first }大。
demand-whisper = { $cells }在耳語線上相鄰，所以至少相差{ $number }。
demand-x = { $cells }之間有X，所以和為10。
demand-v = { $cells }之間有V，所以和為5。
demand-zipper = 在拉鏈線上，{ $cells }離中點一樣遠，所以它們的和等於中點{ $middle }的數字（中點有兩格時取兩格之和）。
