import ast
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dgtj import FIRMWARE
from dgtj.deploy import bundle, record, space
from dgtj.deploy.plan import plan
from dgtj.errors import Refusal


def test_the_firmware_is_copied_unchanged_with_its_data_files():
    files = bundle.files()
    sources = [FIRMWARE / "code.py", FIRMWARE / "settings.toml"]
    for pattern in ("*.py", "*.bin", "*.odds"):
        for folder in ("rules", "hardware", "lib/scorekeeper"):
            sources += (FIRMWARE / folder).rglob(pattern)
    assert FIRMWARE / "lib/scorekeeper/render/glyphs.bin" in sources
    for source in sources:
        assert files[source.relative_to(FIRMWARE).as_posix()] == source.read_bytes()


def test_litter_beside_the_source_stays_behind(tmp_path, monkeypatch):
    wanted = {"code.py", "settings.toml", "rules/dice.py", "lib/scorekeeper/tables/classic.odds"}
    litter = {"rules/__pycache__/dice.pyc", "rules/._dice.py", "rules/dice.py~", "hardware/.DS_Store"}
    for path in wanted | litter | {"README.md", "lib/other.py"}:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(path)
    monkeypatch.setattr(bundle, "FIRMWARE", tmp_path)
    assert set(bundle.firmware()) == wanted


@pytest.mark.parametrize("driver", bundle.DRIVERS)
def test_each_driver_goes_with_its_licence(driver):
    files = bundle.files()
    assert f"`{driver}`".encode() in files[f"lib/{driver}.py"]
    assert b"Permission is hereby granted" in files[f"lib/{driver}.LICENSE.txt"]


def test_our_licence_goes_too():
    assert bundle.files()["lib/dgtj.LICENSE.txt"].decode() == (FIRMWARE / "LICENSE").read_text()


def test_the_drivers_import_only_each_other_and_what_is_built_in():
    built_in = {"adafruit_bus_device", "adafruit_pixelbuf", "board", "busio", "digitalio", "os"}
    built_in |= {
        "microcontroller",
        "micropython",
        "neopixel_write",
        "struct",
        "supervisor",
        "sys",
        "time",
    }
    optional = {"framebuf", "types", "typing"}  # the drivers catch the ImportError
    imported = set()
    for driver in bundle.DRIVERS:
        for node in ast.walk(ast.parse(bundle.installed_source(driver))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    # The OLED driver falls back on this one, but hardware/ gives it a `framebuf` first.
    assert imported - built_in - optional == {"adafruit_framebuf"}


def test_circup_is_asked_for_the_same_drivers():
    lines = (FIRMWARE / "requirements-circup.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("#")] == list(bundle.DRIVERS)


def test_the_record_covers_all_but_the_makers_settings():
    files = bundle.files()
    recorded = record.decode(files.pop(record.PATH))
    del files["settings.toml"]
    assert recorded == {path: {record.digest(content)} for path, content in files.items()}


def test_sources_are_read_without_importing_them():
    program = (
        "import sys; from dgtj.deploy import bundle; bundle.files()\n"
        "assert b'class I2CDevice' in bundle.installed_source('adafruit_bus_device.i2c_device')\n"
        "print([m for m in sys.modules if m.startswith(('adafruit', 'neopixel', 'numpy', 'pygame'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_a_fake_in_the_way_does_not_hide_the_installed_source(monkeypatch):
    monkeypatch.setitem(sys.modules, "adafruit_pixelbuf", shutil)
    assert b"class PixelBuf" in bundle.installed_source("adafruit_pixelbuf")


@pytest.mark.parametrize("module", ["no_such_driver", "adafruit_bus_device.nothing", "neopixel.json"])
def test_a_module_that_is_not_installed(module):
    with pytest.raises(ModuleNotFoundError, match=module):
        bundle.installed_source(module)


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(bundle.DRIVERS, "lost", "lost-driver")
    bundle._from_packages.cache_clear()
    with pytest.raises(Refusal, match="lost-driver is not installed"):
        bundle.files()


def test_everything_fits_on_a_pico_w(tmp_path):
    """It has 980 clusters of 512 bytes, of which CircuitPython's own files and folders take five."""
    tables = [path for path in bundle.firmware() if path.endswith((".odds", ".need"))]
    a_makers = [path for path in tables if Path(path).stem not in ("classic", "simple")]
    files = bundle.files(compiled=True, without=a_makers)
    assert space.needed(tmp_path, plan(tmp_path, files), cluster=512) <= 975 * 512
