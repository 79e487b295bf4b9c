cell = 第{ $row }行第{ $column }列
house-row = 第{ $number }行
house-column = 第{ $number }列
house-box = 第{ $number }宫
list-separator = 、
list-and = { $most }和{ $last }
list-or = { $most }或{ $last }
json-colours = “colours”里应当是r1c2这样的格子，或r1c2:5这样的候选数
