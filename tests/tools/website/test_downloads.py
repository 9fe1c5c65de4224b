import io
import re
import zipfile

from dgtj.deploy import bundle, uf2
from website import downloads

BANNER = b"Adafruit CircuitPython 10.3.0 on 2026-09-01; Raspberry Pi Pico with rp2040\0"


def test_each_board_has_a_file_with_circuitpython_only_if_that_is_supplied(tmp_path):
    flash = BANNER.ljust(uf2.SECTOR, b"\1")
    (tmp_path / "pico.uf2").write_bytes(uf2.as_file(uf2.pages(uf2.FLASH_AT, flash)))
    site = downloads.files([tmp_path / "pico.uf2"])
    page = site["downloads/index.html"].decode()
    linked = set(re.findall(r'(?:href|src)="([\w-]+\.[\w.]+)"', page))
    assert {f"downloads/{name}" for name in linked | {"index.html"}} == set(site)

    joined, alone = site["downloads/dgtj-pico.uf2"], site["downloads/dgtj-macropad.uf2"]
    assert BANNER in joined and b"Raspberry Pi (Trading)" in joined
    assert BANNER not in alone and b"Raspberry Pi (Trading)" not in alone
    assert "CircuitPython 10.3.0" in page and page.count("Get CircuitPython") == 1
    with zipfile.ZipFile(io.BytesIO(site["downloads/dgtj-compiled.zip"])) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == bundle.files(True)
