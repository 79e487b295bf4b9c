## The program

app-name = 數獨計算機
language-name = 繁體中文
close = 關閉
cancel = 取消
cancelled = 已取消
sentence = { $text }。
job-lost = 程式內部發生錯誤，盤面沒有改動。
no-window = 數獨計算機無法開啟視窗：{ $cause }。
    在終端機裡可以改用不需要視窗的 sudoku-cli，請試試「sudoku-cli --help」。
no-display = 沒有可用的顯示環境
no-opengl = 無法使用 OpenGL，可能缺少顯示卡驅動程式
no-library = 缺少系統程式庫，或程式庫無法使用（{ $detail }）
whole-seconds = { $count }秒
seconds = { $amount }秒

## Menus

menu-file = 檔案
menu-edit = 編輯
menu-puzzle = 題目
menu-view = 檢視
menu-help = 說明
menu-recent = 最近開啟
menu-undone = 因復原而捨棄的盤面
summary-digits = { $clues }，已填{ $count }個
summary-named = { $name }：{ $digits }
menu-examples = 例題
menu-copy-as = 複製為
menu-generate = 產生新題
menu-engine = 求解引擎
menu-hint-order = 提示順序
order-shortest = 最短路線
order-simplest = 最簡單的步驟優先
menu-timeout = 求解時限
action-new = 新增
action-open = 開啟…
action-save = 儲存
action-save-as = 另存新檔…
action-save-all = 全部另存新檔…
action-solve-all = 全部求解並儲存…
action-export = 匯出以便列印或分享…
action-booklet = 製作 PDF 題本…
action-quit = 結束
action-undo = 復原
action-redo = 重做
action-copy = 複製
action-paste = 貼上
action-clear = 清除
action-restart = 只保留提示數
action-enter-clues = 輸入提示數
action-enter-digits = 輸入我的答案
action-enter-marks = 輸入候選數
action-automatic-marks = 自動標註候選數
action-mark-clues = 標出哪些是提示數
action-toggle-clues = 在提示數和我的答案之間切換
action-select-all = 選取所有格子
action-light-pairs = 標亮只有兩個候選數的格子
action-why = 為什麼？
action-alternatives = 還有哪些解法？
action-solve = 求解
action-hint = 提示
action-steps = 查看全部步驟
action-check = 我填得對嗎？
action-reveal = 揭曉所選格
action-previous = 上一題
action-next = 下一題
action-go-to = 跳至…
action-compare = 比較求解引擎
action-watch = 觀看搜尋過程
action-keys = 快速鍵
action-about = 關於
action-back = 取消，或關閉面板
copy-line = 一行文字
copy-grid = 文字盤面
copy-cells = 試算表儲存格
copy-candidates = 候選數盤面
copy-sudokuwiki = SudokuWiki 連結
copy-sudoku-coach = Sudoku.coach 字串
copy-hodoku = HoDoKu 文字行
copied = 已複製
copied-without-marks = 已複製，但這種格式無法原樣保留你的候選數。
pasted-the-same = 貼上的就是目前的盤面
cell-enter = 我的答案
cell-mark = 候選數
cell-colour = 顏色
cell-colour-marks = 為候選數上色
cell-colour-mark = 為{ $digit }上色
cell-why-candidate = 為什麼是或不是
colour-orange = 橙色圓形
colour-blue = 藍色方形
colour-green = 綠色三角
colour-yellow = 黃色菱形
colour-pink = 粉色倒三角
colour-violet = 紫色五邊形
colour-none = 去掉顏色
theme-system = 跟隨系統配色
theme-light = 淺色
theme-dark = 深色
language-system = 跟隨系統語言
example-easy = 一道簡單題
example-inkala = 因卡拉的「世界最難數獨」（2012）
example-escargot = AI Escargot（蝸牛）
example-seventeen = 只有17個提示數
example-typo = 一道抄錯的題

## The board and the digit pad

cell-name = { $first }，{ $second }
content-blank = 空格
content-clue = 提示數{ $digit }
content-entry = 你填的{ $digit }
content-solved = 解出的{ $digit }
content-proposed = 建議填{ $digit }
content-marks = 候選數{ $digits }
content-trial = 第{ $number }個試填數字{ $digit }
content-coloured-mark = 候選數{ $digit }為{ $colour }
lit-digit = { $digit }已標亮
lit-pair = 只有兩個候選數
flag-contradiction = 矛盾
flag-duplicate = 重複
flag-clash = 相互矛盾
flag-wrong = 有誤
flag-lacking-notes = 筆記裡沒有正確的數字
flag-doubtful = 辨識存疑
flag-suspect = 可能抄錯
flag-varies = 在其他解中不同
flag-changed = 有變化
flag-basis = 與這一步有關
mode-clues = 提示數
mode-entries = 我的答案
mode-marks = 候選數
pad-blank = 留空
pad-erase = 擦除
pad-digit-left = { $digit }，還剩{ $count }個
refusal-past-end = 81格已經填滿，多按了一個鍵。可能某處重複按鍵，請逐一與原題核對。
refusal-is-clue = 這一格是提示數，切換到「提示數」才能修改。
refusal-is-filled = 這一格已經有數字了。
refusal-ruled-out = 同一行、列或宮裡已經有{ $digit }了。
refusal-no-such-mark = 所選的格子裡沒有候選數{ $digit }。
refusal-no-digit = 請先選取有數字的格子。
light-a-digit = 請先標亮一個數字，以指明為哪個候選數上色。

## The verdict, and solving

verdict-empty = 請輸入題目
verdict-empty-help = 由左至右、由上而下輸入，空白鍵表示空格。也可以貼上或開啟題目，照片也行。
verdict-duplicate = { $house }有{ $count ->
        [2] 兩
        [3] 三
       *[other] { $count }
    }個{ $digit }
verdict-unique = 唯一解
verdict-none = 無解
verdict-multiple = 多解
verdict-unknown = 無法判定
verdict-pending = 正在檢查…
verdict-variant = 這裡只按標準規則判斷，不含這道題自己的規則。
game-cells-left = 還剩{ $count }格
game-has-mistake = 你的盤面有錯
game-detail = 唯一解 · { $puzzle }
finished = 你解出來了
finished-by-hand = { $count ->
        [0] 親手完成，沒有用提示。
       *[other] 親手完成，用了{ $count }次提示。
    }
clear-solution = 清除解答
clear-own-work = 清除你的答案、候選數和顏色，保留提示數。
clear-everything = 清空盤面
clue-count = { $count }個提示數
clues-and-rating = { $clues } · { $level }（{ $rating }）
rating-help = 難度依 Sudoku Explainer 的標準評定。最難的一步：{ $technique }。
solving = 正在求解…
solved-in = 求解用時 { $time }
nothing-to-show = 沒有可顯示的解
gave-up = { $engine } 引擎在{ $after }後放棄了。可以在「題目」選單裡改用其他引擎或延長時限。
gave-up-with-one = { $engine } 引擎在{ $after }後放棄了。它找到了這個解，但可能還有其他解。
generating = 正在產生題目…

## Typos, and several solutions

looking-for-typos = 正在尋找抄錯之處…
typos-title = 請與原題核對
typos-help = 改法對不對，只有原題才能說明。指向可以預覽，點選即可採用。
typos-more = 另外{ $count }處…
typos-fewer = 收合
typos-again = 重新尋找
clash = 圈出的{ $count }個提示數不可能都對。
clash-with-cause = { $cause }。{ $clash }
clash-show = 顯示互相矛盾的{ $count }個提示數
clash-hide = 隱藏矛盾
wrong-moves-title = 可能出錯的地方
marking-title = 哪些是提示數？
marking-help = 請點選你自己填的每個數字，或在它上面按空白鍵。提示數是粗體，你的答案是綠色。
marking-swap-help = 如果提示數更少，可以先全部對調，再點選提示數。
marking-done = 完成
marking-swap = 全部對調
solutions-exactly = 這是{ $count }個解中的一個
solutions-at-least = 這是至少{ $count }個解中的一個
counting = 正在計數…
count-all = 統計全部解
solution-previous = 上一個解
solution-next = 下一個解
solution-number = 第{ $number }個解
solutions-help = 下方帶點的數字在各個解中不盡相同。
solutions-certain = 只顯示確定的部分
solutions-certain-help = 大數字在每個解中都相同，小數字是該格所有可能的數字。

## Hints, steps and checks

needs-one-solution = 提示和檢查只適用於有唯一解的題目，請先核對提示數。
reveal-a-blank = 請選擇一個不是提示數的格子
thinking = 正在推理…
hint-title = 看哪裡
hint-which-technique = 用什麼技巧？
hint-show-step = 顯示這一步
hint-apply = 採用這一步
hint-remembered = 你的筆記保持不變，之後的提示會記得這一步排除了什麼。
reasons-more = 另外{ $count }句…
proof-help = 指向某一句，或按 ← 和 →，可單獨查看那一環。
legend-trial = 試填的數字，按順序編號
legend-contradiction = 出現矛盾的地方
legend-witness = 排除了其他可能
legend-held = 結構的一部分
legend-false = 在推理中不成立
legend-fin = 結構之外多出的候選數
legend-placed = 要填入的數字
legend-eliminated = 被排除
legend-strong = 如果不是這個，就是那個
legend-weak = 如果是這個，就不是那個
steps-title = 全部步驟
step-place = 第{ $number }步，共{ $count }步
step-previous = 上一步
step-next = 下一步
steps-end = 完成
steps-keep = 保留這個解
steps-play = 從這裡繼續做
answer-take = 採用這{ $count }步
steps-unplanned = 來不及規劃最短路線，所以每一步都取最簡單的。
alternative-place = 第{ $number }種，共{ $count }種
alternative-group = { $technique }（{ $count }）
alternative-plain = { $effect }
alternative-unlocking = { $effect } → 可填數
wrong-remove = 去掉它
wrong-remove-all = 去掉全部{ $count }個錯誤數字
wrong-go-back = 回到最後一個正確的盤面
steps-from-clues = 你的作答有誤，所以這些步驟從提示數開始。
steps-one = { $number }. { $technique }
steps-singles = { $from }–{ $to }. 直接填數（{ $count }步）
check-done = 完成！
check-done-text = 所有格子都已填滿，而且全部正確。
check-nothing = 還沒有可檢查的
check-nothing-text = 請切換到「我的答案」，填入你自己的數字。
check-right = 目前都對
check-right-text = 還剩{ $count }格。
check-wrong = 有地方不對
check-some-digit = 你填的數字中至少有一個不對。
check-some-mark = 至少有一格的候選數裡缺了正確的數字。
check-digits = 你填的數字中有{ $count }個不對。
check-marks = 有{ $count }格的候選數裡缺了正確的數字。
check-how-many = 有幾個？
check-which = 指出位置
check-why = 為什麼不對？
check-notes = 有{ $count }格的筆記裡沒有正確的數字。如果你本來就沒打算記全，這不要緊。

## Engines

compare-title = 五種求解引擎
compare-gave-up = 已放棄
compare-guesses = 試填{ $grouped }次
compare-running = 正在執行 { $engine }…
compare-help = 各引擎找到兩個解即停止。長條依對數刻度繪製。除 fast 外，必填的數字也計入試填次數。
watch-title = 檢查、搜尋、填數
watch-tally = 填入{ $placed }次，撤回{ $back }次
watch-solved = 搜尋找到了一個解。
watch-failed = 搜尋結束：無解。
watch-pause = 暫停
watch-play = 繼續
watch-step = 單步
watch-speed = 速度：每秒{ $speed }步
watch-help = 回溯搜尋每次選候選數最少的空格，依序試填，走不通就退回。

## Pictures

review-picture = 校正後的圖片
review-doubts = { $count ->
        [0] 請將盤面與圖片核對。
       *[other] 有{ $count }格不易辨識。請核對，如有錯誤直接重新輸入。
    }
review-done = 核對無誤
review-corners = 調整四角
corners-title = 請指出盤面的位置
corners-help = 把四個圓環拖到盤面的四個角上，或用 Tab 鍵選取後按方向鍵移動。
corners-read = 辨識盤面
corner-name = 第{ $number }個角

## Files

place = { $number } / { $count }
reading = 正在讀取…
saving = 正在儲存…
solving-all = 正在全部求解…
exporting = 正在匯出…
saved = 已儲存 { $name }
saved-digits-only = { $name } 裡只有數字：再開啟時，你的答案會變成提示數，也沒有候選數。要保留完整的進度，請另存為 .json。
saved-all = 已將{ $count }道題儲存至 { $name }
all-several = 有{ $count }道題除了儲存的解之外可能還有其他解。
all-unsolved = 有{ $count }道題無解或逾時，已照原樣儲存。
would-lose = 覆寫 { $name } 會遺失內容，請另選檔名
open-failed = 無法開啟 { $name }：{ $cause }
paste-failed = 無法使用貼上的內容：{ $cause }
save-failed = 無法儲存 { $name }：{ $cause }
about-file = 關於 { $name }：
about-pasted = 關於貼上的內容：
continues-game = 這個盤面含有你那道題的全部提示數，還多了一些數字。
take-as-mine = 把多出的當作我的答案
open-digits = 仍然開啟這些數字
collection-gone = { $name } 已變更或不存在，無法顯示其中的其他題目。你做過的題目在「檔案 > 因復原而捨棄的盤面」裡。
records-skipped = 略過了{ $count }筆損壞的記錄。
too-many-puzzles = 其中的題目超過{ $most }道；sudoku-cli 沒有這個限制
cause-not-found = 檔案或資料夾不存在
cause-no-permission = 沒有權限，或是唯讀的
cause-folder = 這是一個資料夾
cause-not-a-folder = 路徑中有一部分是檔案而不是資料夾
cause-disk-full = 磁碟已滿
cause-other = 系統回報：{ $text }
recovery-failed = 無法為下次啟動保留盤面：{ $cause }。結束前請先儲存。
settings-failed = 無法儲存設定：{ $cause }。
set-aside = 上次執行留下的檔案已損壞，已改名為 { $path }。

## Dialogs

title-open = 開啟題目或圖片
title-save = 儲存盤面
title-save-all = 儲存全部題目
title-export = 匯出
no-dialog = 系統沒有檔案對話方塊。安裝桌面入口（portal）或 zenity 後即可使用。
choose-in-dialog = 請在開啟的對話方塊中選擇檔案。
path-label = 檔案路徑
answer-open = 開啟
answer-save = 儲存
answer-replace = 取代
answer-go = 前往
answer-export = 匯出…
replace-title = 要取代檔案嗎？
replace-text = 已經有名為 { $name } 的檔案，取代後原有內容將會遺失。
changed-title = 檔案已被變更
changed-text = { $name } 與你開啟或上次儲存時不同。取代後，它現在的內容將會遺失。
quitting-title = 仍在儲存
quitting-text = 檔案寫完後，程式會立即結束。
answer-quit-now = 不儲存，直接結束
go-to-title = 跳至某一題
go-to-label = 題號（1至{ $count }）
export-what = 內容
export-puzzle = 題目
export-solved = 解答
export-format = 格式
export-paper = 紙張
export-no-solution = 這道題無解。
booklet-title = PDF 題本
booklet-source = 題目
booklet-open = 已開啟的{ $count }道
booklet-new = 產生新題
booklet-count = 新題數量
booklet-level = 難度
booklet-per-page = 每頁題數
booklet-heading = 標題
booklet-solutions = 書末附解答
booklet-too-many = 一本題本最多{ $most }道題。
key-digit = 輸入提示數並移到下一格
key-blank = 留空並移到下一格
key-enter = 移到下一橫列開頭
key-backspace = 退回並清除上一格
key-delete = 清除目前的格子
keys-playing = 我的答案和候選數
keys-anywhere = 任何模式
key-own-digit = 填入你的數字，或切換候選數
key-mark = 不換模式，直接切換候選數
key-light = 標亮一個數字及其候選數
key-erase = 依次擦除數字、候選數和顏色
key-select = 選取多個格子
key-colour = 為所選格子上色
key-colour-mark = 為其中標亮的候選數上色
key-cell-menu = 格子的選單
key-proof = 逐句查看推理
key-arrows = 移動，或逐步查看步驟
key-tab = 移至下一個控制項
key-menu = 移至選單
about-title = 數獨計算機 { $version }
about-text = 求解、檢查並講解9×9數獨，不需連線。
about-credits = 授權條款為 MIT 或 Apache 2.0。字型為 Inter 和 Noto Sans CJK，採用 SIL 開放字型授權。難度依 Sudoku Explainer 的標準評定。中文文字由模型撰寫。
