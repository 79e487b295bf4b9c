## Why a file or a pasted text could not be read. The caller puts the file's name in front.

format-empty = 內容是空的
format-no-puzzle = 其中找不到題目；一道題應為九個橫列、每列九格，或一行文字81格
format-folder = 這是資料夾，不是檔案
format-io = 無法讀取：{ $cause }
format-binary = 這是二進位檔案，不是文字；如果它是 UTF-32或沒有位元組順序記號的 UTF-16文字，請另存為 UTF-8
format-picture = 這是圖片，不是文字
format-packed = 這是壓縮檔，或試算表以外的辦公文件；請先解壓縮，或另存為試算表、CSV 或純文字
format-document = 這是 PDF 或辦公文件；請把題目複製出來，或另存為 .xlsx 或純文字
format-lfs-pointer = 這是 Git LFS 指標，不是資料本身；請用「git lfs pull」取得真正的檔案
format-line-too-long = 第{ $line }行太長：上限為{ $megabytes } MB
format-no-puzzle-for-long = 讀了大量文字仍未見題目，已在第{ $line }行停止
format-too-deep = 第{ $line }行的巢狀結構太深：上限為{ $most }層
format-unclosed = 第{ $line }行的括號沒有閉合；文字可能不完整
format-too-large = { $format } 檔案太大：上限為{ $megabytes } MB
format-xml-malformed = XML 在第{ $line }行損壞或中斷
format-malformed = 第{ $line }行的括號或引號不成對
format-unclosed-quote = 第{ $line }行的引號沒有閉合
format-out-of-step = 已在第{ $line }行停止：後面似乎少了或多了一個橫列，會使盤面錯位；請在盤面之間留一個空行
format-spreadsheet-damaged = 試算表已損壞，或有密碼保護
format-spreadsheet-too-large = 試算表太大：解壓縮前後的上限都是{ $megabytes } MB，最多{ $cells }個儲存格；請另存為 CSV

## Why one puzzle could not be read.

format-cell-count = 第{ $line }行有{ $found }格，應為{ $expected }格
format-row-count = 從第{ $line }行開始的盤面有{ $found }個橫列，應為9個
format-row-length = 第{ $line }行：第{ $row }橫列有{ $found }格，應為9格
format-not-a-cell = 第{ $line }行出現「{ $text }」，此處應為數字1至9或空格
format-other-size = 從第{ $line }行開始的盤面是{ $size }×{ $size }；只支援4×4至16×16
format-not-classic-size = 從第{ $line }行開始的盤面是{ $size }；只支援9×9
format-not-of-size = 從第{ $line }行開始的盤面是{ $size }，但其內容不是這種大小的題目
format-cut-or-small = 第{ $line }行有{ $found }格，應為81格；如果它是{ $side }×{ $side }的題目，請寫成{ $side }行
format-samurai = 第{ $line }行的題目是武士數獨；不支援互相重疊的盤面
format-pencil-mark-puzzle = 第{ $line }行的候選數題目已損壞；它應有729個字元，每格九個，每個字元是對應的數字或點
format-uneven = 第{ $line }行的各組長短不一，無法確定哪81個字元是格子
format-ambiguous-spaces = 從第{ $line }行起各行長短不一，分不清空白是空格還是分隔；請用點或0表示空格
format-ambiguous-padding = 無法確定哪些空的橫列或直行屬於第{ $line }行的盤面；請用0表示空格
format-counts-from-zero = 第{ $line }行的盤面似乎使用數字0至8；請改用1至9
format-rounded = 第{ $line }行的題目被試算表當成數值捨入了；請把該欄以文字匯入
format-binary-line = 第{ $line }行含有二進位資料
format-formula = 第{ $line }行的公式「{ $text }」沒有儲存計算結果；請用試算表程式開啟檔案，再儲存一次
format-no-grid-in-record = 第{ $line }行的記錄與前後的不同，其中沒有盤面
format-stray-moves = 從第{ $line }行開始的步驟前面沒有盤面
format-labels-for-clues = 從第{ $line }行開始的盤面，第一個橫列或直行似乎是標號，這樣就少了一個橫列或直行；請用0表示空格

## Links and games of other programs.

format-program-damaged = 第{ $line }行的 { $program } 題目已損壞、不完整，或版本無法辨識
format-only-id = 第{ $line }行的 { $program } 連結只有編號，不含題目，而本程式不會下載任何內容；請開啟連結，在頁面的分享或匯出選單裡關閉短連結選項後複製長連結，或向出題者要長連結，或貼上盤面的截圖
format-link-too-large = 第{ $line }行的 { $program } 連結所含的資料遠多於一道數獨
format-other-symbols = 第{ $line }行的題目使用符號「{ $symbols }」；只支援數字1至9
format-variant = 第{ $line }行的題目是變型數獨（{ $rules }）；只支援標準規則
format-only-named = 第{ $line }行的題目是變型數獨（{ $rules }），但這條規則的寫法無法讀取
format-bad-rule = 第{ $line }行題目的規則無法使用：{ $cause }
format-rule-after-puzzles = 有一條規則寫在它所適用的許多題目之後，讀取這些題目時沒有用到它；請把它移到題目之前
format-missing-rule-in-text = 第{ $line }行的題目按標準規則沒有唯一解，很可能少了一條規則；它的規則說明是：「{ $text }」
format-missing-rule-in-drawing = 第{ $line }行的題目按標準規則沒有唯一解，很可能少了一條規則；它帶有本程式無法理解的底色或圖形
format-rule-diagonal = 對角線數獨
format-rule-jigsaw = 鋸齒數獨
format-rule-killer = 殺手數獨
format-rule-windoku = 窗口數獨
format-rule-no-boxes = 沒有宮
format-rule-other = 規則「{ $name }」

## Our own JSON format.

format-json-newer = 檔案的格式較新（版本{ $found }，本程式支援版本{ $known }）；請更新程式後再開啟
format-json-no-version = 缺少「version」欄位，或版本號無法辨識
format-json-damaged = 第{ $line }行的題目已損壞：{ $cause }
format-json-fields = 缺少「clues」，或某個欄位的類型不對
format-json-rules = 「rules」中有本程式不認識的內容（{ $cause }）
format-json-drawings = 圖形太多：上限是{ $most }個
format-json-not-a-grid = 「{ $field }」不是{ $count }個數字和點
format-json-marks = 「marks」中含有格子及其候選數以外的內容
format-json-entry-on-clue = { $cell }既有提示數又有填入的數字
format-json-wrong-solution = 其中的答案與提示數不符

## What had to be assumed.

format-assumed-single-candidates = 這是候選數盤面。只有一個數字的格子已當作提示數。
format-assumed-padding = 有些空的橫列或直行可能屬於盤面，也可能在盤面之外。請核對數字的位置。
format-assumed-other-grids = 這道題旁邊還有一個盤面，但不是它的答案，已略去。
format-assumed-labels = 第一個橫列或直行從1排到9，已當作提示數。如果它是標號，盤面就少了一個橫列或直行。
format-assumed-spaces = 這一行中的空白已當作空格。
format-assumed-boxes = 這九組格子當作橫列會違反規則，所以已當作宮。
format-assumed-from-zero = 這個盤面的數字從0開始。每個數字都已加一，即0變為1，F變為G。
format-assumed-one-puzzle = 這{ $count }行被當作一道題讀取。如果它們是多道題，請用空行隔開。
format-assumed-notes = 這個檔案中的候選數寫法無法辨識，已略去。
format-assumed-solutions-are-puzzles = 這個盤面是前面某一道題的答案。如果每隔一行就是一個答案，請注意每一行都會當作一道題讀入。
format-two-sentences = { $first }{ $second }

## A text or a drawing that came with a puzzle, and may hold a further rule.

unread-rules-text = 只用文字寫出的規則不會被採用。題目自帶的規則說明是：「{ $text }」
unread-drawing = 題目帶有底色或圖形，可能表示另有規則。本程式不會從中推測規則。
unread-rules-named = 題目的這些規則不會被採用：{ $names }。
rule-probably-missing = 求解和提示並不知道這道題的全部規則。按已理解的規則得不出它的唯一解，很可能少了一條規則。
