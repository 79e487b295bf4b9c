picture-not-a-picture = 这不是 JPEG、PNG 或 WebP 图片。
picture-unsupported = 无法读取 { $kind } 图片。请另存为 JPEG、PNG 或 WebP，或者改用截图。
picture-too-many-bytes = 图片文件超过了 { $limit } MB 的上限。请另存一份较小的图片。
picture-too-many-pixels = 图片为{ $width } × { $height }像素，超过了 { $limit }00万像素的上限。请裁剪到只剩盘面，或另存一份较小的图片。
picture-damaged = 图片已损坏或不完整。请重新复制或保存。
picture-no-grid = 图片中没有找到数独盘面。图片应清晰，并包含全部9 × 9个格子。
picture-bad-corners = 这四个点没有围住盘面。请把它们分别放到盘面的四个角上。
picture-stopped = 图片尚未识别完就已停止。
