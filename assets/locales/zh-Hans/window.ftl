## The program

app-name = 数独计算器
language-name = 简体中文
close = 关闭
cancel = 取消
cancelled = 已取消
sentence = { $text }。
job-lost = 程序内部出错，盘面没有改动。
no-window = 数独计算器无法打开窗口：{ $cause }。
    在终端里可以改用不需要窗口的 sudoku-cli，请试试“sudoku-cli --help”。
no-display = 没有可用的显示环境
no-opengl = 无法使用 OpenGL，可能缺少显卡驱动
no-library = 缺少系统库，或系统库无法使用（{ $detail }）
whole-seconds = { $count }秒
seconds = { $amount }秒

## Menus

menu-file = 文件
menu-edit = 编辑
menu-puzzle = 题目
menu-view = 视图
menu-help = 帮助
menu-recent = 最近打开
menu-undone = 撤销掉的盘面
summary-digits = { $clues }，已填{ $count }个
summary-named = { $name }：{ $digits }
menu-examples = 例题
menu-copy-as = 复制为
menu-generate = 生成新题
menu-engine = 求解引擎
menu-hint-order = 提示顺序
order-shortest = 最短路线
order-simplest = 最简单的步骤优先
menu-timeout = 求解时限
action-new = 新建
action-open = 打开…
action-save = 保存
action-save-as = 另存为…
action-save-all = 全部另存为…
action-solve-all = 全部求解并保存…
action-export = 导出以便打印或分享…
action-booklet = 制作 PDF 题册…
action-quit = 退出
action-undo = 撤销
action-redo = 重做
action-copy = 复制
action-paste = 粘贴
action-clear = 清除
action-restart = 只保留已知数
action-enter-clues = 输入已知数
action-enter-digits = 输入我的答案
action-enter-marks = 输入候选数
action-automatic-marks = 自动标注候选数
action-mark-clues = 标出哪些是已知数
action-toggle-clues = 在已知数和我的答案之间切换
action-select-all = 选中所有格子
action-light-pairs = 高亮只有两个候选数的格子
action-why = 为什么？
action-alternatives = 还有哪些解法？
action-solve = 求解
action-hint = 提示
action-steps = 查看全部步骤
action-check = 我填得对吗？
action-reveal = 揭晓所选格
action-previous = 上一题
action-next = 下一题
action-go-to = 跳转到…
action-compare = 比较求解引擎
action-watch = 观看搜索过程
action-keys = 快捷键
action-about = 关于
action-back = 取消，或关闭面板
copy-line = 一行文本
copy-grid = 文本盘面
copy-cells = 电子表格单元格
copy-candidates = 候选数盘面
copy-sudokuwiki = SudokuWiki 链接
copy-sudoku-coach = Sudoku.coach 字符串
copy-hodoku = HoDoKu 文本行
copied = 已复制
copied-without-marks = 已复制，但这种格式无法原样保留你的候选数。
pasted-the-same = 粘贴的就是当前的盘面
cell-enter = 我的答案
cell-mark = 候选数
cell-colour = 颜色
cell-colour-marks = 给候选数上色
cell-colour-mark = 给{ $digit }上色
cell-why-candidate = 为什么是或不是
colour-orange = 橙色圆形
colour-blue = 蓝色方形
colour-green = 绿色三角
colour-yellow = 黄色菱形
colour-pink = 粉色倒三角
colour-violet = 紫色五边形
colour-none = 去掉颜色
theme-system = 跟随系统配色
theme-light = 浅色
theme-dark = 深色
language-system = 跟随系统语言
example-easy = 一道简单题
example-inkala = 因卡拉的“世界最难数独”（2012）
example-escargot = AI Escargot（蜗牛）
example-seventeen = 只有17个已知数
example-typo = 一道抄错的题

## The board and the digit pad

cell-name = { $first }，{ $second }
content-blank = 空格
content-clue = 已知数{ $digit }
content-entry = 你填的{ $digit }
content-solved = 解出的{ $digit }
content-proposed = 建议填{ $digit }
content-marks = 候选数{ $digits }
content-trial = 第{ $number }个试填数字{ $digit }
content-coloured-mark = 候选数{ $digit }为{ $colour }
lit-digit = { $digit }已高亮
lit-pair = 只有两个候选数
flag-contradiction = 矛盾
flag-duplicate = 重复
flag-clash = 相互矛盾
flag-wrong = 有误
flag-lacking-notes = 笔记里没有正确的数字
flag-doubtful = 识别存疑
flag-suspect = 可能抄错
flag-varies = 在其他解中不同
flag-changed = 有变化
flag-basis = 与这一步有关
mode-clues = 已知数
mode-entries = 我的答案
mode-marks = 候选数
pad-blank = 留空
pad-erase = 擦除
pad-digit-left = { $digit }，还剩{ $count }个
refusal-past-end = 81格已经填满，多按了一个键。可能某处重复按键，请逐行与原题核对。
refusal-is-clue = 这一格是已知数，切换到“已知数”才能修改。
refusal-is-filled = 这一格已经有数字了。
refusal-ruled-out = 同一行、列或宫里已经有{ $digit }了。
refusal-no-such-mark = 所选的格子里没有候选数{ $digit }。
refusal-no-digit = 请先选中有数字的格子。
light-a-digit = 请先高亮一个数字，以指明给哪个候选数上色。

## The verdict, and solving

verdict-empty = 请输入题目
verdict-empty-help = 从左到右逐行输入，空格键表示空格。也可以粘贴或打开题目，照片也行。
verdict-duplicate = { $house }有{ $count ->
        [2] 两
        [3] 三
       *[other] { $count }
    }个{ $digit }
verdict-unique = 唯一解
verdict-none = 无解
verdict-multiple = 多解
verdict-unknown = 无法判定
verdict-pending = 正在检查…
verdict-variant = 这里只按标准规则判断，不含这道题自己的规则。
game-cells-left = 还剩{ $count }格
game-has-mistake = 你的盘面有错
game-detail = 唯一解 · { $puzzle }
finished = 你解出来了
finished-by-hand = { $count ->
        [0] 亲手完成，没有用提示。
       *[other] 亲手完成，用了{ $count }次提示。
    }
clear-solution = 清除解答
clear-own-work = 清除你的答案、候选数和颜色，保留已知数。
clear-everything = 清空盘面
clue-count = { $count }个已知数
clues-and-rating = { $clues } · { $level }（{ $rating }）
rating-help = 难度按 Sudoku Explainer 的标准评定。最难的一步：{ $technique }。
solving = 正在求解…
solved-in = 求解用时 { $time }
nothing-to-show = 没有可显示的解
gave-up = { $engine } 引擎在{ $after }后放弃了。可以在“题目”菜单里换用其他引擎或延长时限。
gave-up-with-one = { $engine } 引擎在{ $after }后放弃了。它找到了这个解，但可能还有其他解。
generating = 正在生成题目…

## Typos, and several solutions

looking-for-typos = 正在查找抄错之处…
typos-title = 请与原题核对
typos-help = 改法对不对，只有原题才能说明。指向可以预览，点击即可采用。
typos-more = 另外{ $count }处…
typos-fewer = 收起
typos-again = 重新查找
clash = 圈出的{ $count }个已知数不可能都对。
clash-with-cause = { $cause }。{ $clash }
clash-show = 显示互相矛盾的{ $count }个已知数
clash-hide = 隐藏矛盾
wrong-moves-title = 可能出错的地方
marking-title = 哪些是已知数？
marking-help = 请点击你自己填的每个数字，或在它上面按空格键。已知数是粗体，你的答案是绿色。
marking-swap-help = 如果已知数更少，可以先全部对调，再点击已知数。
marking-done = 完成
marking-swap = 全部对调
solutions-exactly = 这是{ $count }个解中的一个
solutions-at-least = 这是至少{ $count }个解中的一个
counting = 正在计数…
count-all = 统计全部解
solution-previous = 上一个解
solution-next = 下一个解
solution-number = 第{ $number }个解
solutions-help = 下方带点的数字在各个解中不尽相同。
solutions-certain = 只显示确定的部分
solutions-certain-help = 大数字在每个解中都相同，小数字是该格所有可能的取值。

## Hints, steps and checks

needs-one-solution = 提示和检查只适用于有唯一解的题目，请先核对已知数。
reveal-a-blank = 请选择一个不是已知数的格子
thinking = 正在推理…
hint-title = 看哪里
hint-which-technique = 用什么技巧？
hint-show-step = 显示这一步
hint-apply = 采用这一步
hint-remembered = 你的笔记保持不变，之后的提示会记得这一步排除了什么。
reasons-more = 另外{ $count }行…
proof-help = 指向某一句，或按 ← 和 →，可单独查看那一环。
legend-trial = 试填的数字，按顺序编号
legend-contradiction = 出现矛盾的地方
legend-witness = 排除了其他可能
legend-held = 结构的一部分
legend-false = 在推理中不成立
legend-fin = 结构之外多出的候选数
legend-placed = 要填入的数字
legend-eliminated = 被排除
legend-strong = 如果不是这个，就是那个
legend-weak = 如果是这个，就不是那个
steps-title = 全部步骤
step-place = 第{ $number }步，共{ $count }步
step-previous = 上一步
step-next = 下一步
steps-end = 完成
steps-keep = 保留这个解
steps-play = 从这里继续做
answer-take = 采用这{ $count }步
steps-unplanned = 来不及规划最短路线，所以每一步都取最简单的。
alternative-place = 第{ $number }种，共{ $count }种
alternative-group = { $technique }（{ $count }）
alternative-plain = { $effect }
alternative-unlocking = { $effect } → 可填数
wrong-remove = 去掉它
wrong-remove-all = 去掉全部{ $count }个错误数字
wrong-go-back = 回到最后一个正确的盘面
steps-from-clues = 你的作答有误，所以这些步骤从已知数开始。
steps-one = { $number }. { $technique }
steps-singles = { $from }–{ $to }. 直接填数（{ $count }步）
check-done = 完成！
check-done-text = 所有格子都已填满，而且全部正确。
check-nothing = 还没有可检查的
check-nothing-text = 请切换到“我的答案”，填入你自己的数字。
check-right = 目前都对
check-right-text = 还剩{ $count }格。
check-wrong = 有地方不对
check-some-digit = 你填的数字中至少有一个不对。
check-some-mark = 至少有一格的候选数里缺了正确的数字。
check-digits = 你填的数字中有{ $count }个不对。
check-marks = 有{ $count }格的候选数里缺了正确的数字。
check-how-many = 有几个？
check-which = 指出位置
check-why = 为什么不对？
check-notes = 有{ $count }格的笔记里没有正确的数字。如果你本来就没打算记全，这不要紧。

## Engines

compare-title = 五种求解引擎
compare-gave-up = 已放弃
compare-guesses = 试填{ $grouped }次
compare-running = 正在运行 { $engine }…
compare-help = 各引擎找到两个解即停止。条形按对数刻度绘制。除 fast 外，必填的数字也计入试填次数。
watch-title = 检查、搜索、填数
watch-tally = 填入{ $placed }次，撤回{ $back }次
watch-solved = 搜索找到了一个解。
watch-failed = 搜索结束：无解。
watch-pause = 暂停
watch-play = 继续
watch-step = 单步
watch-speed = 速度：每秒{ $speed }步
watch-help = 回溯搜索每次选候选数最少的空格，依次试填，走不通就退回。

## Pictures

review-picture = 校正后的图片
review-doubts = { $count ->
        [0] 请将盘面与图片核对。
       *[other] 有{ $count }格不易识别。请核对，如有错误直接重新输入。
    }
review-done = 核对无误
review-corners = 调整四角
corners-title = 请指出盘面的位置
corners-help = 把四个圆环拖到盘面的四个角上，或用 Tab 键选中后按方向键移动。
corners-read = 识别盘面
corner-name = 第{ $number }个角

## Files

place = { $number } / { $count }
reading = 正在读取…
saving = 正在保存…
solving-all = 正在全部求解…
exporting = 正在导出…
saved = 已保存 { $name }
saved-digits-only = { $name } 里只有数字：再打开时，你的答案会变成已知数，也没有候选数。要保留完整的进度，请另存为 .json。
saved-all = 已将{ $count }道题保存到 { $name }
all-several = 有{ $count }道题除了保存的解之外可能还有其他解。
all-unsolved = 有{ $count }道题无解或超时，已按原样保存。
would-lose = 覆盖 { $name } 会丢失内容，请另选文件名
open-failed = 无法打开 { $name }：{ $cause }
paste-failed = 无法使用粘贴的内容：{ $cause }
save-failed = 无法保存 { $name }：{ $cause }
about-file = 关于 { $name }：
about-pasted = 关于粘贴的内容：
continues-game = 这个盘面含有你那道题的全部已知数，还多了一些数字。
take-as-mine = 把多出的当作我的答案
open-digits = 仍然打开这些数字
collection-gone = { $name } 已改动或不存在，无法显示其中的其他题目。你做过的题目在“文件 > 撤销掉的盘面”里。
records-skipped = 跳过了{ $count }条损坏的记录。
too-many-puzzles = 其中的题目超过{ $most }道；sudoku-cli 没有这个限制
cause-not-found = 文件或文件夹不存在
cause-no-permission = 没有权限，或是只读的
cause-folder = 这是一个文件夹
cause-not-a-folder = 路径中有一部分是文件而不是文件夹
cause-disk-full = 磁盘已满
cause-other = 系统报告：{ $text }
recovery-failed = 无法为下次启动保留盘面：{ $cause }。退出前请先保存。
settings-failed = 无法保存设置：{ $cause }。
set-aside = 上次运行留下的文件已损坏，已改名为 { $path }。

## Dialogs

title-open = 打开题目或图片
title-save = 保存盘面
title-save-all = 保存全部题目
title-export = 导出
no-dialog = 系统没有文件对话框。安装桌面门户（portal）或 zenity 后即可使用。
choose-in-dialog = 请在打开的对话框中选择文件。
path-label = 文件路径
answer-open = 打开
answer-save = 保存
answer-replace = 替换
answer-go = 跳转
answer-export = 导出…
replace-title = 要替换文件吗？
replace-text = 已经有名为 { $name } 的文件，替换后原有内容将会丢失。
changed-title = 文件已被改动
changed-text = { $name } 与你打开或上次保存时不同。替换后，它现在的内容将会丢失。
quitting-title = 仍在保存
quitting-text = 文件写完后，程序会立即退出。
answer-quit-now = 不保存，直接退出
go-to-title = 跳转到某一题
go-to-label = 题号（1至{ $count }）
export-what = 内容
export-puzzle = 题目
export-solved = 答案
export-format = 格式
export-paper = 纸张
export-no-solution = 这道题无解。
booklet-title = PDF 题册
booklet-source = 题目
booklet-open = 已打开的{ $count }道
booklet-new = 生成新题
booklet-count = 新题数量
booklet-level = 难度
booklet-per-page = 每页题数
booklet-heading = 标题
booklet-solutions = 书末附答案
booklet-too-many = 一本题册最多{ $most }道题。
key-digit = 输入已知数并移到下一格
key-blank = 留空并移到下一格
key-enter = 移到下一行开头
key-backspace = 退回并清除上一格
key-delete = 清除当前格
keys-playing = 我的答案和候选数
keys-anywhere = 任何模式
key-own-digit = 填入你的数字，或切换候选数
key-mark = 不换模式，直接切换候选数
key-light = 高亮一个数字及其候选数
key-erase = 依次擦除数字、候选数和颜色
key-select = 选中多个格子
key-colour = 给所选格子上色
key-colour-mark = 给其中高亮的候选数上色
key-cell-menu = 格子的菜单
key-proof = 逐句查看推理
key-arrows = 移动，或逐步查看步骤
key-tab = 转到下一个控件
key-menu = 转到菜单
about-title = 数独计算器 { $version }
about-text = 求解、检查并讲解9×9数独，无需联网。
about-credits = 许可证为 MIT 或 Apache 2.0。字体为 Inter 和 Noto Sans CJK，采用 SIL 开放字体许可证。难度按 Sudoku Explainer 的标准评定。中文文本由模型撰写。
