## The name of each kind of rule, and what it demands.

rule-boxes-sentence = 每行、每列、每宫里，每个数字各出现一次。
rule-jigsaw-sentence = 每行、每列、每个粗线区域里，每个数字各出现一次。
rule-latin-sentence = 每行、每列里，每个数字各出现一次。
rule-region = 区域
rule-cage = 杀手框
rule-cage-sentence = 虚线框内的数字互不相同；框角若标有数，这些数字之和就等于该数。
rule-diagonal = 对角线
rule-diagonal-sentence = 标出的对角线上，每个数字各出现一次。
rule-windoku = 窗口数独
rule-windoku-sentence = 每个带底色的窗口里，每个数字各出现一次。
rule-extra-region = 额外区域
rule-extra-region-sentence = 每个带底色的区域里，每个数字各出现一次。

## What to call one rule or house in a sentence.

rule-at = { $cell }处的{ $rule }
house-region = 第{ $number }区域
house-window = 第{ $number }窗口
house-falling-diagonal = 主对角线
house-rising-diagonal = 副对角线

## What the digits of a grid break.

clash-repeat = { $house }里有不止一个{ $digit }。
clash-rule = 这些数字不符合{ $rule }。
clash-size = 盘面是{ $found }，但规则是{ $size }的。

## Why rules cannot hold. The caller may put a file's name in front.

rule-other-size = 盘面是{ $size }；只支持4×4至16×16的正方形盘面
rule-too-many = 题目的规则太多：上限为{ $most }条
rule-not-a-cell = “{ $text }”不是r1c2这样的格子，或出现了两次
rule-outside = { $rule }包含{ $cell }，超出了{ $size }的盘面
rule-wrong-size = { $rule }有{ $found }格，应为{ $count }格
rule-boxes-do-not-fit = { $rows }×{ $columns }的宫不适合{ $size }的盘面
rule-no-region = { $cell }不属于任何区域
rule-regions-overlap = { $cell }同时属于两个区域
rule-cages-overlap = { $cell }同时属于两个杀手框
rule-cage-size = { $rule }有{ $found }格，应为1至{ $most }格
rule-cage-sum = { $rule }之和不可能是{ $number }：{ $count }个不同数字之和只能是{ $from }至{ $to }
rule-windoku-size = { $size }的盘面没有宫，不能用作窗口数独

## Why a line in the notation of Interactive Sudoku Solver could not be read.

iss-too-long = 题目太长：上限为{ $most } kB
iss-damaged = “{ $text }”已损坏或不完整
iss-unknown = 不支持规则“{ $name }”
iss-candidates = { $cell }被限定为几个数字之一；不支持给定候选数
iss-given-does-not-fit = 已知数“{ $text }”不适合{ $size }的盘面
iss-two-givens = { $cell }有两个不同的已知数
