"""A QR code on paper."""

from itertools import groupby

from reportlab.pdfgen.canvas import Canvas


def draw_qr_code(canvas: Canvas, link: str, left: float, bottom: float, side: float) -> None:
    """The caller keeps the paper around it clear."""
    import segno

    rows = segno.make_qr(link).matrix
    square, path = side / len(rows), canvas.beginPath()
    for y, row in enumerate(reversed(rows)):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                path.rect(left + x * square, bottom + y * square, length * square, square)
            x += length
    canvas.setFillGray(0)
    canvas.drawPath(path, stroke=0, fill=1)
