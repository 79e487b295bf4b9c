print-title = 数独
print-solutions = 答案
print-several = 有多个解
print-none = 无解
print-unchecked = 无法检查
print-one-of-several = 多个解之一
print-maybe-others = 可能还有其他解

print-empty = 没有可打印的题目。
print-too-many = 一本题册最多收录{ $most }道题，现在有{ $count }道。请分批打印。
print-cancelled = 已取消打印。
print-encoding = 无法生成文件（{ $reason }）。如果标题含有特殊字符，请去掉后再试。
