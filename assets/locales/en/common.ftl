cell = row { $row }, column { $column }
house-row = row { $number }
house-column = column { $number }
house-box = box { $number }
list-separator = { ", " }
list-and = { $most } and { $last }
list-or = { $most } or { $last }
