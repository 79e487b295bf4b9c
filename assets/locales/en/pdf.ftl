pdf-encrypted = The PDF is locked with a password. Open it in a PDF viewer, and print it to a new PDF.
pdf-damaged = The PDF is damaged or incomplete. Download it again, or print it to a new PDF from a viewer that can open it.
pdf-too-many-bytes = The PDF is larger than the limit of { $limit } MB. Print the pages that you need to a new PDF.
pdf-too-many-pages = The PDF has { $count } pages, more than the limit of { $limit }. Print the pages that you need to a new PDF.
pdf-too-many-grids = The PDF has more than the limit of { $limit } grids. Print the pages that you need to a new PDF.
pdf-too-large-inside = The PDF holds a picture of more than { $pixels } megapixels, or a part that unpacks to more than { $bytes } MB. Scan it at a lower resolution, or take a screenshot of the grid.
pdf-too-slow = A page of the PDF takes too long to draw. Take a screenshot of the grid instead.
pdf-no-puzzle = No sudoku was found in the PDF. If it has one, take a screenshot of the grid and open that.
pdf-stopped = Reading the PDF was stopped before it finished.
pdf-damaged-page = Page { $page } is damaged, and was not read.
pdf-crowded-page = Page { $page } has too much on it to be drawn, and was not read.
pdf-unread-grid = Page { $page } has a grid that could not be read as a sudoku.
pdf-on-page = Page { $page }: { $remark }
pdf-answers-left-out = { $count ->
    [one] Page { $pages } has
   *[other] Pages { $pages } have
} answers to puzzles that are not in the PDF. They were left out.
pdf-art-left-out = { $count ->
    [one] The grid on page { $pages } looks like cover art, and was left out.
   *[other] The grids on pages { $pages } look like cover art, and were left out.
}
pdf-no-grid-on = { $count ->
    [one] No grid was found in the picture on page { $pages }.
   *[other] No grid was found in the pictures on pages { $pages }.
}
pdf-more-pages = { $count } more
pdf-more-remarks = There { $count ->
    [one] is one more remark
   *[other] are { $count } more remarks
} of this kind. The command sudoku-cli scan lists them all.
picture-unusual-heic = This HEIC picture is coded in a way that cannot be read. Take a screenshot of it, or on an iPhone choose Settings, Camera, Formats, Most Compatible and take the photo again.
about-pdf = PDFs are drawn by hayro, with fonts from PDFium (© 2014 PDFium Authors and Foxit Software, BSD licence).
