# 行 and 列 swap meanings between regions, so rows and columns are 橫列 and 直行.
cell = 第{ $row }橫列第{ $column }直行
house-row = 第{ $number }橫列
house-column = 第{ $number }直行
house-box = 第{ $number }宮
list-separator = 、
list-and = { $most }和{ $last }
list-or = { $most }或{ $last }
json-colours = 「colours」裡應當是r1c2這樣的格子，或r1c2:5這樣的候選數
