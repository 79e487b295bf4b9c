cell = row { $row }, column { $column }
house-row = row { $number }
house-column = column { $number }
house-box = box { $number }
list-separator = { ", " }
list-and = { $most } and { $last }
list-or = { $most } or { $last }
json-colours = “colours” must name cells such as r1c2, or marks such as r1c2:5
