picture-not-a-picture = 這不是 JPEG、PNG 或 WebP 圖片。
picture-unsupported = 無法讀取 { $kind } 圖片。請另存為 JPEG、PNG 或 WebP，或改用螢幕截圖。
picture-too-many-bytes = 圖片檔案超過 { $limit } MB 的上限。請另存一份較小的圖片。
picture-too-many-pixels = 圖片為{ $width } × { $height }像素，超過 { $limit }00萬像素的上限。請裁切到只剩盤面，或另存一份較小的圖片。
picture-damaged = 圖片已損毀或不完整。請重新複製或儲存。
picture-no-grid = 圖片中找不到數獨盤面。圖片應清晰，並包含全部9 × 9個格子。
picture-bad-corners = 這四個點沒有圍住盤面。請把它們分別放到盤面的四個角上。
picture-stopped = 圖片尚未辨識完就已停止。
