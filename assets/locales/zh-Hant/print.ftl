print-title = 數獨
print-solutions = 解答
print-several = 有多個解
print-none = 無解
print-unchecked = 無法檢查
print-one-of-several = 多個解之一
print-maybe-others = 可能還有其他解

print-empty = 沒有可列印的題目。
print-too-many = 一本題冊最多收錄{ $most }題，目前有{ $count }題。請分批列印。
print-cancelled = 已取消列印。
print-encoding = 無法產生檔案（{ $reason }）。如果標題含有特殊字元，請移除後再試。
