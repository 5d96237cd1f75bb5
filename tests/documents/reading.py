"""Reading a PDF back, as its reader would."""

from contextlib import closing

import pypdfium2

AWKWARD_NAMES = (
    "R&D <b>",
    "Łukasz",
    "Иван",
    "李雷",
    "=1+1",
    '<img src="x"/>',
    "Wolfeschlegel" * 6 + "hausenberger",
)


def pages_of(path):
    """Each page's text, with one space between words."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def sizes_of(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [tuple(map(round, page.get_size())) for page in pdf]


def shows(text, words):
    """Whether the words are there, however they were wrapped."""
    return "".join(words.split()) in "".join(text.split())


def stays_printable(path, margin=28):
    """Whether all text keeps a centimetre from the paper's edge."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        for page in pdf:
            text, (width, height) = page.get_textpage(), page.get_size()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                if min(left, bottom, width - right, height - top) < margin:
                    return False
    return True
