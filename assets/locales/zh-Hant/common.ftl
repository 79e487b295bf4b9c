# 行 and 列 swap meanings between regions, so rows and columns are 橫列 and 直行.
cell = 第{ $row }橫列第{ $column }直行
house-row = 第{ $number }橫列
house-column = 第{ $number }直行
house-box = 第{ $number }宮
list-separator = 、
list-and = { $most }和{ $last }
list-or = { $most }或{ $last }
json-colours = 「colours」裡應當是r1c2這樣的格子，或r1c2:5這樣的候選數
impossible-too-few = 唯一解的題目至少需要{ $fewest }個已知數，而這個圖案只有{ $count }個。
impossible-empty-lines = 圖案中{ $first }和{ $second }都是空的。兩者可以互換，所以不可能有唯一解。
impossible-rating = 沒有這樣難度分的題目。難度分從1.0到11.9，6.5以下有些數值不會出現。
impossible-technique = 沒有題目非用「{ $technique }」不可，其他技巧也能得出同樣的結論。
impossible-in-hints = 提示從不使用「{ $technique }」，這類步驟會用假設法來講解。請改選假設法，或按難度分選擇。
