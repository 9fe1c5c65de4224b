import pytest
from PIL import Image

from generate import ROOT, gallery, glyphs

REMAKE = "stale: run `make generated`"


def test_the_gallery_is_current():
    sections = gallery.screens()
    assert (ROOT / "docs/screens.md").read_text(encoding="utf-8") == gallery.page(sections), REMAKE
    made = {
        gallery.path_of(name): image for part in sections.values() for name, image in part.items()
    }
    assert {ROOT / "docs" / path for path in made} == set((ROOT / "docs/images/screens").iterdir())
    for path, image in made.items():
        with Image.open(ROOT / "docs" / path) as stored:
            assert stored.tobytes() == image.tobytes(), f"{path} is {REMAKE}"


def test_the_animation_is_current():
    with Image.open(ROOT / gallery.ANIMATION) as stored:
        assert stored.info["comment"] == gallery.fingerprint(gallery.turn()), REMAKE


def test_the_packed_glyphs_are_current():
    ((path, content),) = glyphs.files().items()
    assert (ROOT / path).read_bytes() == content, REMAKE


def test_a_picture_too_wide_for_its_font_is_refused():
    with pytest.raises(ValueError, match="allows 7"):
        glyphs.pack(glyphs.canvas.SMALL, [glyphs.read("pictures")["twinkle"]])
