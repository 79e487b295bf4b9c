## The name of each kind of rule, and what it demands.

rule-boxes-sentence = 每行、每列、每宫里，每个数字各出现一次。
rule-jigsaw-sentence = 每行、每列、每个粗线区域里，每个数字各出现一次。
rule-latin-sentence = 每行、每列里，每个数字各出现一次。
rule-region = 区域
rule-cage = 杀手框
rule-cage-sentence = 虚线框内的数字互不相同；框角若标有数，这些数字之和就等于该数。
rule-falling-diagonal = 主对角线
rule-rising-diagonal = 副对角线
rule-diagonal-sentence = 标出的对角线上，每个数字各出现一次。
rule-windoku = 窗口数独
rule-windoku-sentence = 每个带底色的窗口里，每个数字各出现一次。
rule-extra-region = 额外区域
rule-extra-region-sentence = 每个带底色的区域里，每个数字各出现一次。
rule-sum-cage = 可重复的和框
rule-sum-cage-sentence = 实线框内的数字之和等于框角的数，数字可以重复。
rule-thermometer = 温度计
rule-thermometer-sentence = 温度计上的数字从圆球起逐格增大。
rule-slow-thermometer = 慢温度计
rule-slow-thermometer-sentence = 虚线温度计上的数字从圆球起逐格增大或不变。
rule-arrow = 箭头
rule-arrow-sentence = 箭头上的数字之和等于圆圈里的数字。
rule-pill-arrow = 长圈箭头
rule-pill-arrow-sentence = 箭头上的数字之和等于长圈里的多位数，该数从左到右或从上到下读。
rule-white-dot = 白点
rule-white-dot-sentence = 白点两侧的数字相差1。
rule-white-dot-numbered = 白点两侧的数字相差1；点内若有数，则相差该数。
rule-black-dot = 黑点
rule-black-dot-sentence = 黑点两侧的数字，一个是另一个的2倍。
rule-some-dots = 符合条件的圆点不一定都画出。
rule-black-dot-numbered = 黑点两侧的数字，一个是另一个的2倍；点内若有数，则以该数为倍数。
rule-x = X标记
rule-x-sentence = X两侧的数字之和为10。
rule-v = V标记
rule-v-sentence = V两侧的数字之和为5。
rule-non-consecutive = 不连续规则
rule-non-consecutive-sentence = 上下或左右相邻的数字不能相差1。
rule-all-white-dots = 白点全标规则
rule-all-white-dots-sentence = 没有圆点的相邻两格，数字不能相差1。
rule-all-black-dots = 黑点全标规则
rule-all-black-dots-sentence = 没有圆点的相邻两格，数字不能是2倍关系。
rule-all-xv = XV全标规则
rule-all-xv-sentence = 没有X或V的相邻两格，数字之和不能是5或10。
rule-greater-than = 大于号
rule-greater-than-sentence = 两格之间的不等号指向较小的数字。
rule-minimum = 最小格
rule-minimum-sentence = 尖角朝内的灰格小于相邻的各格，同类的格子除外。
rule-maximum = 最大格
rule-maximum-sentence = 尖角朝外的灰格大于相邻的各格，同类的格子除外。
rule-odd = 奇数格
rule-odd-sentence = 灰色圆形里是奇数。
rule-even = 偶数格
rule-even-sentence = 灰色方形里是偶数。
rule-given-candidates = 给定候选数
rule-given-candidates-sentence = 底边标有小数字的格子只能填其中之一。
rule-quadruple = 四格提示
rule-quadruple-sentence = 交点圆圈里的每个数字都出现在周围的四格里。
rule-clones = 克隆
rule-clones-sentence = 字母相同的两块底色区域，对应位置的数字相同。
rule-whisper = 耳语线
rule-whisper-sentence = 绿色细线上相邻的数字至少相差5；起点若标有小数字，则至少相差该数。
rule-renban = 连续数线
rule-renban-sentence = 紫色粗线上是一组连续的数字，互不重复，顺序不限。
rule-palindrome = 回文线
rule-palindrome-sentence = 两端带横杠的灰线，从两头读起都一样。
rule-between = 区间线
rule-between-sentence = 连接两个圆圈的线上，数字都严格介于两个圈内的数字之间。
rule-region-sum = 区域等和线
rule-region-sum-sentence = 蓝色双线被粗线分成若干段，各段的数字之和相等。
rule-entropic = 熵线
rule-entropic-sentence = 橙色长虚线上任意连续三格，各有一个小、中、大数字（9×9盘面为1至3、4至6、7至9）。
rule-modular = 余数线
rule-modular-sentence = 青色短虚线上任意连续三格，除以3的余数各不相同；起点若标有小数字，则格数和除数都改为该数。
rule-zipper = 拉链线
rule-zipper-sentence = 带圆结的紫色细线上，与圆结等距的两格之和都相等；圆结若在格内，该和就是那一格的数字。
rule-lockout = 区间外线
rule-lockout-sentence = 相连的两个菱形里的数字至少相差4（若标有小数字，则至少相差该数），线上的数字比两者都小或都大。
rule-double-arrow = 双箭头
rule-double-arrow-sentence = 带两个箭头的线上，数字之和等于两端圆圈里的数字之和。
rule-little-killer = 小杀手提示
rule-little-killer-sentence = 盘外带箭头的数是所指斜线上的数字之和，数字可以重复。
rule-sandwich = 三明治提示
rule-sandwich-sentence = 盘外不带框的数，是该行或该列里夹在1和最大数字之间的数字之和。
rule-x-sum = X和提示
rule-x-sum-sentence = 盘外带圆圈的数是最近X格的数字之和，X就是最近一格的数字。
rule-skyscraper = 摩天楼提示
rule-skyscraper-sentence = 盘外带方框的数，表示从该处看去有几个数字比它前面的都大。
rule-column-index = 列索引格
rule-column-index-sentence = 带下划线的红格里的数字，表示红格的列号填在本行的第几列。
rule-row-index = 行索引格
rule-row-index-sentence = 侧边带竖线的蓝格里的数字，表示蓝格的行号填在本列的第几行。
rule-anti-knight = 无马规则
rule-anti-knight-sentence = 相隔一个马步的两格，数字不能相同。
rule-anti-king = 无缘规则
rule-anti-king-sentence = 相同的数字不能相邻，斜向相邻也不行。
rule-disjoint-groups = 同位规则
rule-disjoint-groups-sentence = 各宫里位置相同的格子，数字互不相同。

## What to call one rule or house in a sentence.

rule-at = { $cell }处的{ $rule }
rule-beside = { $place }的{ $rule }
rule-pointing-at = 指向{ $cell }的{ $rule }
outside-above = 第{ $number }列上方
outside-below = 第{ $number }列下方
outside-left = 第{ $number }行左侧
outside-right = 第{ $number }行右侧
outside-corner = { $cell }旁的角上
house-region = 第{ $number }区域
house-window = 第{ $number }窗口
rule-the = { $rule }
house-group = 第{ $number }同位组

## What the digits of a grid break.

clash-repeat = { $house }里有不止一个{ $digit }
clash-rule = 这些数字不符合{ $rule }
clash-size = 盘面是{ $found }，但规则是{ $size }的

## Why rules cannot hold. The caller may put a file's name in front.

rule-other-size = 盘面是{ $size }；只支持4×4至16×16的正方形盘面
rule-too-many = 题目的规则太多：上限为{ $most }条
rule-not-a-cell = “{ $text }”不是r1c2这样的格子
rule-outside = { $rule }包含{ $cell }，超出了{ $size }的盘面
rule-wrong-size = { $rule }有{ $found }格，应为{ $count }格
rule-boxes-do-not-fit = { $rows }×{ $columns }的宫不适合{ $size }的盘面
rule-no-region = { $cell }不属于任何区域
rule-regions-overlap = { $cell }同时属于两个区域
rule-cage-size = { $rule }有{ $found }格，应为1至{ $most }格
rule-cage-sum = { $rule }之和不可能是{ $number }：{ $count }个不同数字之和只能是{ $from }至{ $to }
rule-windoku-size = { $size }的盘面没有宫，不能用作窗口数独
rule-too-many-demands = 规则太长：和与格子对的上限为{ $most }个
rule-wrong-cells = “{ $text }”里有重复的格子，或格数不对
rule-impossible = 没有数字能满足{ $rule }
rule-length = { $rule }有{ $found }格，应为{ $from }至{ $to }格
rule-not-adjacent = { $rule }连接的两格不相邻
rule-arrow-shape = { $rule }须有箭身，圈须为向右或向下相连的1至3格
rule-needs-boxes = { $rule }只能用于有宫的盘面
rule-misses-grid = { $rule }不在盘面旁边，或没有指向盘面

## What a tool needs from the setter.

tool-needs-path = 请画一条至少经过两格的线。
tool-needs-cells = 请至少选择一格。
tool-needs-edge = 请选择上下或左右相邻的两格。
tool-needs-corner = 请选择四格相接的交点。
tool-needs-place = 请选择盘面旁边的位置。
tool-needs-slant = 请再选择斜线的第一格。
tool-needs-two-shapes = 请选择两块形状相同的区域。
tool-needs-number = 请输入一个数。
tool-takes-no-number = 这条规则不需要数。
tool-needs-digits = 请输入1至{ $most }之间的一个或多个数字。

## Why a line in the notation of Interactive Sudoku Solver could not be read.

iss-too-long = 题目太长：上限为{ $most } kB
iss-damaged = “{ $text }”已损坏或不完整
iss-unknown = 不支持规则“{ $name }”
iss-given-does-not-fit = 已知数“{ $text }”不适合{ $size }的盘面
iss-two-givens = { $cell }有两个不同的已知数

demand-cage = { $cell }处的框有{ $count }格，数字互不相同，和为{ $number }。
demand-sum-cage = { $cells }的和为{ $number }，数字可以重复。
demand-arrow = 箭头上{ $cells }的和，等于圈内{ $bulb }所表示的数。
demand-between = 区间线上{ $cells }的数字，必须严格介于两个圈（{ $ends }）之间。
demand-clones = { $cells }互为克隆，所以数字相同。
demand-entropic = 熵线上小、中、大三类数字轮流出现，所以{ $cells }{ $classes ->
        [same] 属于同一类
       *[different] 不属于同一类
    }。
demand-modular = 余数线上各个余数轮流出现，所以{ $cells }除以{ $number }的余数{ $classes ->
        [same] 相同
       *[different] 不同
    }。
demand-white-dot = { $cells }之间有白点，所以相差{ $number }。
demand-black-dot = { $cells }之间有黑点，所以其中一个是另一个的{ $number }倍。
demand-double-arrow = 双箭头上{ $cells }的和，等于两个圈（{ $ends }）的和。
demand-maximum = { $first }是最大格，所以比相邻的{ $second }大。
demand-minimum = { $first }是最小格，所以比相邻的{ $second }小。
demand-greater-than = 大于号表明{ $first }比{ $second }大。
demand-index = 索引格{ $first }指出{ $own }的位置：如果{ $second }是{ $own }，索引格就是{ $place }，否则就不是。
demand-little-killer = 小杀手提示表明{ $cells }的和为{ $number }。
demand-lockout = 两个菱形（{ $ends }）至少相差{ $number }。{ $count ->
        [0] {""}
       *[other] 线上的{ $cells }必须比两者都小，或比两者都大。
    }
demand-non-consecutive = { $cells }相邻，不能相差1。
demand-no-white-dot = { $cells }之间没有点，所以不相差1。
demand-no-black-dot = { $cells }之间没有点，所以谁也不是另一个的两倍。
demand-no-xv = { $cells }之间没有X或V，所以和既不是5也不是10。
demand-palindrome = 回文线从两头读都一样，所以{ $cells }的数字相同。
demand-quadruple = 四格提示表明{ $cells }中必须有{ $digits }。
demand-region-sum = 区域等和线在每一宫内的和都相同，所以{ $cells }分成的两段，数字之和相等。
demand-renban = 连续数线上的{ $cells }是{ $count }个连续的数字。
demand-sandwich = 三明治提示表明，{ $line }中1和{ $highest }之间的数字和为{ $number }。逐一试试这两个数字的位置。
demand-skyscraper = 从{ $cell }看过去，{ $line }中比前面所有数字都大的数字有{ $count }个。
demand-x-sum = { $cell }的数字是几，就从这一格起沿{ $line }数几格，这些格的和为{ $number }。
demand-slow-thermometer = 在慢温度计上，{ $second }不小于{ $first }。
demand-thermometer = 在温度计上，{ $second }比{ $first }大。
demand-whisper = { $cells }在耳语线上相邻，所以至少相差{ $number }。
demand-x = { $cells }之间有X，所以和为10。
demand-v = { $cells }之间有V，所以和为5。
demand-zipper = 在拉链线上，{ $cells }离中点一样远，所以它们的和等于中点{ $middle }的数字（中点有两格时取两格之和）。
