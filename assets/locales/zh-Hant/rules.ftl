## The name of each kind of rule, and what it demands.

rule-boxes-sentence = 每個橫列、直行和宮裡，每個數字各出現一次。
rule-jigsaw-sentence = 每個橫列、直行和粗線區域裡，每個數字各出現一次。
rule-latin-sentence = 每個橫列和直行裡，每個數字各出現一次。
rule-region = 區域
rule-cage = 殺手框
rule-cage-sentence = 虛線框內的數字互不相同；框角若標有數，這些數字之和就等於該數。
rule-diagonal = 對角線
rule-diagonal-sentence = 標出的對角線上，每個數字各出現一次。
rule-windoku = 窗口數獨
rule-windoku-sentence = 每個有底色的窗口裡，每個數字各出現一次。
rule-extra-region = 額外區域
rule-extra-region-sentence = 每個有底色的區域裡，每個數字各出現一次。

## What to call one rule or house in a sentence.

rule-at = { $cell }處的{ $rule }
house-region = 第{ $number }區域
house-window = 第{ $number }窗口
house-falling-diagonal = 主對角線
house-rising-diagonal = 副對角線

## What the digits of a grid break.

clash-repeat = { $house }裡有不只一個{ $digit }。
clash-rule = 這些數字不符合{ $rule }。
clash-size = 盤面是{ $found }，但規則是{ $size }的。

## Why rules cannot hold. The caller may put a file's name in front.

rule-other-size = 盤面是{ $size }；只支援4×4至16×16的正方形盤面
rule-too-many = 題目的規則太多：上限為{ $most }條
rule-not-a-cell = 「{ $text }」不是r1c2這樣的格子，或出現了兩次
rule-outside = { $rule }包含{ $cell }，超出了{ $size }的盤面
rule-wrong-size = { $rule }有{ $found }格，應為{ $count }格
rule-boxes-do-not-fit = { $rows }×{ $columns }的宮不適合{ $size }的盤面
rule-no-region = { $cell }不屬於任何區域
rule-regions-overlap = { $cell }同時屬於兩個區域
rule-cages-overlap = { $cell }同時屬於兩個殺手框
rule-cage-size = { $rule }有{ $found }格，應為1至{ $most }格
rule-cage-sum = { $rule }之和不可能是{ $number }：{ $count }個不同數字之和只能是{ $from }至{ $to }
rule-windoku-size = { $size }的盤面沒有宮，不能用作窗口數獨

## Why a line in the notation of Interactive Sudoku Solver could not be read.

iss-too-long = 題目太長：上限為{ $most } kB
iss-damaged = 「{ $text }」已損壞或不完整
iss-unknown = 不支援規則「{ $name }」
iss-candidates = { $cell }被限定為幾個數字之一；不支援給定候選數
iss-given-does-not-fit = 已知數「{ $text }」不適合{ $size }的盤面
iss-two-givens = { $cell }有兩個不同的已知數
