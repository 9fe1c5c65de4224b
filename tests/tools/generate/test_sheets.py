"""The faceplates and the MacroPad's labels, as they are committed."""

import io
from unittest.mock import patch
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from dgtj.faceplate import layout
from dgtj.faceplate.marks import Block, Label
from dgtj.faceplate.screens import SCREENS
from dgtj.rules import CLASSIC, RULE_SETS, SIMPLE
from generate import ROOT, faceplate, formats, key_labels, printouts

with patch.dict(
    RULE_SETS, {"classic": CLASSIC, "simple": SIMPLE}, clear=True
):  # a maker may add more
    FILES = faceplate.files() | key_labels.files() | printouts.files()
PDFS = [path for path in FILES if path.endswith(".pdf")]
TEXTS = [path for path in FILES if path not in PDFS]
PAPERS = {"a4.pdf": (210, 297), "letter.pdf": (215.9, 279.4)}
MM = 72 / 25.4


def words(pdf_page):
    """Each piece of text, with where it starts in millimetres from the bottom left."""
    found = []

    def visit(text, page, line, *_):
        if text.strip():
            x = line[4] * page[0] + line[5] * page[2] + page[4]
            y = line[4] * page[1] + line[5] * page[3] + page[5]
            found.append((text.strip(), round(x / MM, 1), round(y / MM, 1)))

    pdf_page.extract_text(visitor_text=visit)
    return found


def test_every_committed_sheet_is_generated():
    committed = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(f"{faceplate.FOLDER}/*")}
    assert committed == set(FILES) - {"docs/quick-start.md"}


@pytest.mark.parametrize("path", TEXTS)
def test_an_svg_or_the_quick_start_is_fresh(path):
    assert (ROOT / path).read_text("utf-8") == FILES[path].decode()


@pytest.mark.parametrize("path", PDFS)
def test_a_pdf_is_fresh(path):
    committed, fresh = PdfReader(ROOT / path), PdfReader(io.BytesIO(FILES[path]))
    assert committed.metadata["/Keywords"] == fresh.metadata["/Keywords"]
    assert list(map(words, committed.pages)) == list(map(words, fresh.pages))


@pytest.mark.parametrize("path", PDFS)
def test_a_pdf_is_true_to_size_and_within_a_printers_margins(path):
    width, height = PAPERS.get(path.split("-")[-1], (210, 279.4))
    for page in PdfReader(ROOT / path).pages[0 if "-" in path else 1 :]:  # a quick start has no ruler
        assert [edge / MM for edge in page.mediabox.upper_right] == pytest.approx((width, height))
        found = words(page)
        where = {text: x for text, x, _ in found}  # the ruler is drawn after the keys' numbers
        assert where["90"] - where["10"] == pytest.approx(80, abs=0.11)
        assert where["4"] - where["1"] == pytest.approx(3 * 25.4, abs=0.11)
        assert min(min(x, y, width - x, height - y) for _, x, y in found) > 15


@pytest.mark.parametrize("path", PDFS)
def test_a_pdf_embeds_every_font_and_has_both_rule_sets(path):
    pages = PdfReader(ROOT / path).pages
    fonts = [font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    text = "".join(page.extract_text() for page in pages)
    assert str(CLASSIC.match["blue"]) in text and str(SIMPLE.match["red"]) in text


def test_the_embedded_font_is_no_wider_than_the_room_that_labels_have():
    marks = faceplate.faceplate(layout.STANDARD, CLASSIC) + key_labels.drawings()[0]
    for label in (mark for mark in marks if isinstance(mark, Label)):
        room = stringWidth(label.text, "Helvetica-Bold", label.size) + 0.5
        assert stringWidth(label.text, formats.FONT, label.size) < room, label.text


@pytest.mark.parametrize("name, width, height", [("standard", 124, 152), ("large", 148, 176)])
def test_a_faceplates_svg_is_true_to_size(name, width, height):
    root = ElementTree.parse(ROOT / faceplate.FOLDER / f"faceplate-{name}-classic.svg").getroot()
    assert (root.get("width"), root.get("height")) == (f"{width}mm", f"{height}mm")
    assert root.get("viewBox") == f"0 0 {width} {height}"


@pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: screen.inches)
def test_each_screen_has_a_line_to_cut_along(screen):
    marks = faceplate.faceplate(screen.plate, CLASSIC)
    assert screen.window in [mark.box for mark in marks if isinstance(mark, Block) and mark.edge]
    assert any(f"{screen.inches}-inch" in mark.text for mark in marks if isinstance(mark, Label))
