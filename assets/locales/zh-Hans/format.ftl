## Why a file or a pasted text could not be read. The caller puts the file's name in front.

format-empty = 内容为空
format-no-puzzle = 其中没有找到题目；一道题应为九行、每行九格，或一行81格
format-folder = 这是文件夹，不是文件
format-io = 无法读取：{ $cause }
format-binary = 这是二进制文件，不是文本；如果它是 UTF-32或没有字节顺序标记的 UTF-16文本，请另存为 UTF-8
format-picture = 这是图片，不是文本
format-packed = 这是压缩包，或电子表格以外的办公文档；请先解压，或另存为电子表格、CSV 或纯文本
format-document = 这是 PDF 或办公文档；请把题目复制出来，或另存为 .xlsx 或纯文本
format-lfs-pointer = 这是 Git LFS 指针，不是数据本身；请用“git lfs pull”获取真正的文件
format-line-too-long = 第{ $line }行太长：上限为{ $megabytes } MB
format-no-puzzle-for-long = 读了大量文本仍未见题目，已在第{ $line }行停止
format-too-deep = 第{ $line }行嵌套太深：上限为{ $most }层
format-unclosed = 第{ $line }行的括号没有闭合；文本可能不完整
format-too-large = { $format } 文件太大：上限为{ $megabytes } MB
format-xml-malformed = XML 在第{ $line }行损坏或中断
format-malformed = 第{ $line }行的括号或引号不配对
format-unclosed-quote = 第{ $line }行的引号没有闭合
format-out-of-step = 已在第{ $line }行停止：后面似乎少了或多了一行，会使盘面错位；请在盘面之间留一个空行
format-spreadsheet-damaged = 电子表格已损坏，或有密码保护
format-spreadsheet-too-large = 电子表格太大：解压前后的上限都是{ $megabytes } MB，最多{ $cells }个单元格；请另存为 CSV

## Why one puzzle could not be read.

format-cell-count = 第{ $line }行有{ $found }格，应为{ $expected }格
format-row-count = 从第{ $line }行开始的盘面有{ $found }行，应为9行
format-row-length = 第{ $line }行：盘面的第{ $row }行有{ $found }格，应为9格
format-not-a-cell = 第{ $line }行出现“{ $text }”，此处应为数字1至9或空格
format-other-size = 从第{ $line }行开始的盘面是{ $size }×{ $size }；只支持4×4至16×16
format-not-classic-size = 从第{ $line }行开始的盘面是{ $size }；只支持9×9
format-not-of-size = 从第{ $line }行开始的盘面是{ $size }，但其内容不是这种大小的题目
format-cut-or-small = 第{ $line }行有{ $found }格，应为81格；如果它是{ $side }×{ $side }的题目，请写成{ $side }行
format-samurai = 第{ $line }行的题目是武士数独；不支持互相重叠的盘面
format-pencil-mark-puzzle = 第{ $line }行的候选数题目已损坏；它应有729个字符，每格九个，每个字符是对应的数字或点
format-uneven = 第{ $line }行的各组长短不一，无法确定哪81个字符是格子
format-ambiguous-spaces = 从第{ $line }行起各行长短不一，分不清空白是空格还是分隔；请用点或0表示空格
format-ambiguous-padding = 无法确定哪些空行或空列属于第{ $line }行的盘面；请用0表示空格
format-counts-from-zero = 第{ $line }行的盘面似乎使用数字0至8；请改用1至9
format-rounded = 第{ $line }行的题目被电子表格当作数值舍入了；请把该列按文本导入
format-binary-line = 第{ $line }行含有二进制数据
format-formula = 第{ $line }行的公式“{ $text }”没有保存计算结果；请用电子表格程序打开文件，再保存一次
format-no-grid-in-record = 第{ $line }行的记录与前后的不同，其中没有盘面
format-stray-moves = 从第{ $line }行开始的步骤前面没有盘面
format-labels-for-clues = 从第{ $line }行开始的盘面，第一行或第一列似乎是标号，这样就少了一行或一列；请用0表示空格

## Links and games of other programs.

format-program-damaged = 第{ $line }行的 { $program } 题目已损坏、不完整，或版本无法识别
format-only-id = 第{ $line }行的 { $program } 链接只有编号，不含题目，而本程序不会下载任何内容；请打开链接，在页面的分享或导出菜单里关闭短链接选项后复制长链接，或向出题者要长链接，或粘贴盘面的截图
format-link-too-large = 第{ $line }行的 { $program } 链接所含的数据远多于一道数独
format-other-symbols = 第{ $line }行的题目使用符号“{ $symbols }”；只支持数字1至9
format-variant = 第{ $line }行的题目是变型数独（{ $rules }）；只支持标准规则
format-only-named = 第{ $line }行的题目是变型数独（{ $rules }），但这条规则的写法无法读取
format-bad-rule = 第{ $line }行题目的规则无法使用：{ $cause }
format-rule-after-puzzles = 有一条规则写在它所适用的许多题目之后，读取这些题目时没有用到它；请把它移到题目之前
format-missing-rule-in-text = 第{ $line }行的题目按标准规则没有唯一解，很可能少了一条规则；它的规则说明是：“{ $text }”
format-missing-rule-in-drawing = 第{ $line }行的题目按标准规则没有唯一解，很可能少了一条规则；它带有本程序无法理解的底色或图形
format-rule-diagonal = 对角线数独
format-rule-jigsaw = 锯齿数独
format-rule-killer = 杀手数独
format-rule-windoku = 窗口数独
format-rule-no-boxes = 没有宫
format-rule-other = 规则“{ $name }”

## Our own JSON format.

format-json-newer = 文件的格式较新（版本{ $found }，本程序支持版本{ $known }）；请更新程序后再打开
format-json-no-version = 缺少“version”字段，或版本号无法识别
format-json-damaged = 第{ $line }行的题目已损坏：{ $cause }
format-json-fields = 缺少“clues”，或某个字段的类型不对
format-json-rules = “rules”中有本程序不认识的内容（{ $cause }）
format-json-drawings = 图形太多：上限是{ $most }个
format-json-not-a-grid = “{ $field }”不是{ $count }个数字和点
format-json-marks = “marks”中含有格子及其候选数以外的内容
format-json-entry-on-clue = { $cell }既有已知数又有填入的数字
format-json-wrong-solution = 其中的答案与已知数不符

## What had to be assumed.

format-assumed-single-candidates = 这是候选数盘面。只有一个数字的格子已当作已知数。
format-assumed-padding = 有些空行或空列可能属于盘面，也可能在盘面之外。请核对数字的位置。
format-assumed-other-grids = 这道题旁边还有一个盘面，但不是它的答案，已略去。
format-assumed-labels = 第一行或第一列从1排到9，已当作已知数。如果它是标号，盘面就少了一行或一列。
format-assumed-spaces = 这一行中的空白已当作空格。
format-assumed-boxes = 这九组格子当作行会违反规则，所以已当作宫。
format-assumed-from-zero = 这个盘面的数字从0开始。每个数字都已加一，即0变为1，F变为G。
format-assumed-one-puzzle = 这{ $count }行被当作一道题读取。如果它们是多道题，请用空行隔开。
format-assumed-notes = 这个文件中的候选数写法无法识别，已略去。
format-assumed-solutions-are-puzzles = 这个盘面是前面某一道题的答案。如果每隔一行就是一个答案，请注意每一行都会当作一道题读入。
format-two-sentences = { $first }{ $second }

## A text or a drawing that came with a puzzle, and may hold a further rule.

unread-rules-text = 只用文字写出的规则不会被采用。题目自带的规则说明是：“{ $text }”
unread-drawing = 题目带有底色或图形，可能表示另有规则。本程序不会从中推测规则。
unread-rules-named = 题目的这些规则不会被采用：{ $names }。
rule-probably-missing = 求解和提示并不知道这道题的全部规则。按已理解的规则得不出它的唯一解，很可能少了一条规则。
