picture-not-a-picture = This is not a JPEG, PNG or WebP picture.
picture-unsupported = { $kind } pictures cannot be read. Save it as JPEG, PNG or WebP, or take a screenshot of it.
picture-too-many-bytes = The picture's file is larger than the limit of { $limit } MB. Save a smaller copy.
picture-too-many-pixels = The picture is { $width } × { $height } pixels, more than the limit of { $limit } megapixels. Crop it to the grid, or save a smaller copy.
picture-damaged = The picture is damaged or incomplete. Copy or save it again.
picture-no-grid = No sudoku grid was found in the picture. It should show all 9 × 9 cells, in focus.
picture-bad-corners = These four points do not enclose a grid. Put one on each of its outer corners.
picture-stopped = Reading the picture was stopped before it finished.
