import errno
import json
import os
import platform
import shutil
import sys
import zipfile
from itertools import count
from types import SimpleNamespace

import pytest

from dgtj.cli import main
from dgtj.commands import deploy as command
from dgtj.deploy import bundle, computer, copying, drives, record, space

OLD = {
    "code.py": b"run(1)\n",
    "settings.toml": b"# defaults 1\n",
    "rules/dice.py": b"same\n",
    "rules/turn.py": b"turn 1\n",
    "lib/scorekeeper/gone/screen.py": b"dropped later\n",
}
NEW = {
    "code.py": b"run(2)\n",
    "settings.toml": b"# defaults 2\n",
    "rules/dice.py": b"same\n",
    "rules/turn.py": b"turn 2\n",
    "lib/scorekeeper/app.py": b"added\n",
}
links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege on Windows")


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "CIRCUITPY").mkdir()
    return tmp_path / "CIRCUITPY"


@pytest.fixture
def flushed(monkeypatch):
    """Stands in for the disk's slow flush, and lists what it was asked for."""
    inodes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: inodes.append(os.fstat(descriptor).st_ino))
    return inodes


@pytest.fixture
def deploy(monkeypatch, capsys, flushed):
    """Runs the command with a small firmware of the test's choice, and returns what it said."""
    monkeypatch.setattr(drives, "mount_points", list)

    def run(*words, firmware=NEW, status=0):
        with monkeypatch.context() as patch:
            if firmware:
                patch.setattr(bundle, "firmware", lambda: dict(firmware))
                patch.setattr(bundle, "_from_packages", lambda: {"lib/neopixel.py": b"driver\n"})
            assert main(["deploy", *map(str, words)]) == status
        said = capsys.readouterr()
        assert len(said.err.splitlines()) == (status == 2)
        return said.err if status else said.out

    return run


def put(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def beyond_new(drive):
    """What the drive holds besides the new firmware, all of which must be there."""
    held = contents(drive)
    assert record.decode(held.pop(record.PATH))
    for path, content in (NEW | {"lib/neopixel.py": b"driver\n"}).items():
        if path != "settings.toml":
            assert held[path] == content
        if held[path] == content:
            del held[path]
    return held


def steps(said):
    return [line.strip() for line in said.splitlines() if line.startswith("  ")]


def test_a_blank_folder_gets_exactly_the_bundle(deploy, drive):
    deploy(drive, firmware=None)
    assert contents(drive) == bundle.files()


def test_a_new_board_is_found_and_set_up(deploy, drive, monkeypatch):
    sample = b'print("Hello World!")\n'
    banner = b"Adafruit CircuitPython 9.2.8 on 2025-05-28; Raspberry Pi Pico with rp2040\r\n"
    put(drive, {"boot_out.txt": banner, "settings.toml": b"", "code.py": sample})
    monkeypatch.setattr(drives, "mount_points", lambda: [str(drive)])
    assert "CIRCUITPY: CircuitPython 9.2.8" in deploy("--source")
    assert beyond_new(drive) == {"boot_out.txt": banner, "code.py.bak": sample}


def test_a_second_run_touches_nothing(deploy, drive, flushed):
    deploy(drive, firmware=OLD)
    deploy(drive)
    flushed.clear()
    assert "Already up to date" in deploy(drive)
    assert flushed == []


def test_an_update_writes_what_changed_and_code_py_last(deploy, drive, monkeypatch):
    deploy(drive, firmware=OLD)
    arrived = []
    replace = os.replace
    monkeypatch.setattr(os, "replace", lambda part, to: (replace(part, to), arrived.append(to.name)))
    deploy(drive)
    assert arrived == ["dgtj-files.json", "app.py", "turn.py", "code.py"]
    assert beyond_new(drive) == {"settings.toml": OLD["settings.toml"]}
    assert not (drive / "lib/scorekeeper/gone").exists()


def test_every_file_is_flushed(deploy, drive, flushed):
    deploy(drive)
    assert {(drive / path).stat().st_ino for path in contents(drive)} <= set(flushed)


def test_a_dry_run_shows_the_very_plan_and_changes_nothing(deploy, drive, monkeypatch):
    deploy(drive, firmware=OLD)
    put(drive, {"code.py": b"mine"})
    before = contents(drive)
    planned = steps(deploy(drive, "--dry-run"))
    assert contents(drive) == before
    assert {step.split()[0] for step in planned} == {"remove", "keep", "write"}
    taken = []
    monkeypatch.setattr(copying, "take", lambda drive, step: taken.append(step))
    deploy(drive)
    assert [[step.action, step.path] for step in taken] == [step.split()[:2] for step in planned]


@pytest.mark.parametrize("theirs", [b'CIRCUITPY_WIFI_SSID = "home"\r\n', b"# def", b"\n"])
def test_the_makers_settings_stay(deploy, drive, theirs):
    put(drive, {"settings.toml": theirs})
    assert "Your settings.toml stays" in deploy(drive)
    assert beyond_new(drive) == {"settings.toml": theirs}


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_settings_in_an_old_encoding_are_converted_once(deploy, drive, encoding):
    text = 'DGTJ_PLAYERS = "Zoë, Bo"\r\n'
    put(drive, {"settings.toml": text.encode(encoding), "settings.toml.bak": b"mine"})
    assert "settings.toml.2.bak keeps the old one" in deploy(drive)
    assert "Already up to date" in deploy(drive)
    assert beyond_new(drive) == {
        "settings.toml": text.encode(),
        "settings.toml.2.bak": text.encode(encoding),
        "settings.toml.bak": b"mine",
    }


@pytest.mark.parametrize(
    "path",
    ["code.py", "rules/dice.py", "lib/neopixel.py", record.PATH]  # one of our names
    + ["rules", "lib"]  # a file where we have a folder
    + ["code.txt", "scorekeeper.py", "neopixel.mpy"],  # the board would prefer these
)
def test_the_makers_file_in_our_way_is_kept(deploy, drive, path):
    put(drive, {path: b"mine"})
    assert f"keep {path} as {path}.bak" in deploy(drive)
    assert beyond_new(drive) == {f"{path}.bak": b"mine"}


@pytest.mark.parametrize("folder", ["code.py", "scorekeeper"])
def test_the_makers_folder_in_our_way_is_kept(deploy, drive, folder):
    put(drive, {f"{folder}/notes.txt": b"mine"})
    deploy(drive)
    assert beyond_new(drive) == {f"{folder}.bak/notes.txt": b"mine"}


def test_a_kept_file_never_replaces_an_earlier_one(deploy, drive):
    for program in (b"first", b"second"):
        put(drive, {"code.py": program})
        deploy(drive)
    assert beyond_new(drive) == {"code.py.bak": b"first", "code.py.2.bak": b"second"}


def test_the_makers_other_files_are_left_alone(deploy, drive):
    paths = ["main.py", "boot.py", "rules/house.py", "lib/neopixel.mpy", "._notes", "lib/x/y.py"]
    theirs = dict.fromkeys(paths, b"mine")
    put(drive, theirs)
    assert "Your main.py stays, but the board runs code.py" in deploy(drive)
    assert beyond_new(drive) == theirs


def test_edits_to_our_files_outlive_an_update(deploy, drive):
    deploy(drive, firmware=OLD)
    put(drive, {"rules/turn.py": b"house rule", "lib/scorekeeper/gone/screen.py": b"my screen"})
    assert "rules/turn.py.bak: it was changed on the drive" in deploy(drive)
    assert beyond_new(drive) == {
        "settings.toml": OLD["settings.toml"],
        "rules/turn.py.bak": b"house rule",
        "lib/scorekeeper/gone/screen.py": b"my screen",
    }


def test_files_dragged_from_the_zip_are_ours(deploy, drive, tmp_path):
    deploy("--zip", tmp_path / "old.zip", firmware=OLD)
    shutil.unpack_archive(tmp_path / "old.zip", drive)
    deploy(drive)
    assert beyond_new(drive) == {"settings.toml": OLD["settings.toml"]}


@pytest.mark.parametrize("before, cut", [(None, NEW), (OLD, NEW), (OLD, NEW | {"code.py": b"1.5"})])
def test_pulled_at_any_step_a_second_run_mends_it(deploy, tmp_path, monkeypatch, before, cut):
    take = copying.take
    for whole_steps in count():
        drive = tmp_path / str(whole_steps)
        drive.mkdir()
        if before:
            deploy(drive, firmware=before)
        if whole_steps == len(steps(deploy(drive, "--dry-run", firmware=cut))):
            break
        taken = count()

        def pulled(drive, step, taken=taken, whole_steps=whole_steps):
            if next(taken) == whole_steps:
                put(drive, {copying.DRAFT: step.content[:3]})
                raise OSError(errno.EIO, "Input/output error")
            take(drive, step)

        with monkeypatch.context() as patch:
            patch.setattr(copying, "take", pulled)
            assert "deploy again" in deploy(drive, firmware=cut, status=2)
        deploy(drive)
        assert beyond_new(drive) == ({"settings.toml": OLD["settings.toml"]} if before else {})
    assert whole_steps >= 5


def test_files_that_were_cut_short_are_mended(deploy, drive):
    deploy(drive)
    whole = contents(drive)
    put(drive, {path: content[:4] for path, content in whole.items() if path != "settings.toml"})
    deploy(drive)
    assert contents(drive) == whole


def test_a_failed_write_leaves_the_old_file_whole(deploy, drive, monkeypatch):
    deploy(drive)
    before = contents(drive)

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "make room" in deploy(drive, firmware=NEW | {"code.py": b"run(3)"}, status=2)
    assert contents(drive) == before


def test_the_sidecars_that_macos_adds_are_removed(deploy, drive, monkeypatch):
    def with_sidecar(call, position):
        def wrapped(*args):
            call(*args)
            args[position].with_name("._" + args[position].name).write_bytes(b"attributes")

        return wrapped

    monkeypatch.setattr(os, "replace", with_sidecar(os.replace, 1))
    monkeypatch.setattr(os, "mkdir", with_sidecar(os.mkdir, 0))
    deploy(drive)
    assert beyond_new(drive) == {}


@pytest.mark.parametrize(
    "damaged",
    [b"\xff" * 40, b"[]", b'{"format": "1"}', b'{"format": 1, "files": 3}', b"[" * 100_000],
    ids=range(5),
)
def test_a_damaged_record_vouches_for_nothing(deploy, drive, damaged):
    deploy(drive, firmware=OLD)
    put(drive, {record.PATH: damaged})
    deploy(drive)
    assert set(OLD.values()) - {b"same\n"} <= set(beyond_new(drive).values())


def test_a_record_of_format_1_stays_readable(deploy, drive):
    stored = b'{"format":1,"files":{"old.py":["ba7816bf8f01cfea"],"odd.py":7}}\n'
    put(drive, {record.PATH: stored, "old.py": b"abc", "odd.py": b"abc"})
    deploy(drive)
    assert beyond_new(drive) == {"odd.py": b"abc"}


def test_a_record_from_a_newer_dgtj_is_refused(deploy, drive):
    put(drive, {record.PATH: b'{"format": 2}'})
    assert "a newer dgtj" in deploy(drive, status=2)
    assert list(contents(drive)) == [record.PATH]


@links
def test_the_record_is_never_followed_out_of_the_drive_or_to_the_settings(deploy, drive, tmp_path):
    put(tmp_path, {"outside.txt": b"mine"})
    put(drive, {"settings.toml": b"mine", "SETTINGS.TOML": b"mine"})
    (drive / "up").symlink_to(tmp_path)
    paths = ["../outside.txt", str(tmp_path / "outside.txt"), "..\\outside.txt", "up/outside.txt"]
    paths += [
        "lib/../../outside.txt",
        "",
        "a\0b",
        "settings.toml",
        "./settings.toml",
        "SETTINGS.TOML",
    ]
    stored = {"format": 1, "files": dict.fromkeys(paths, [record.digest(b"mine")])}
    put(drive, {record.PATH: json.dumps(stored).encode()})
    assert "remove" not in [step.split()[0] for step in steps(deploy(drive, "--dry-run"))]
    deploy(drive)
    assert (
        (tmp_path / "outside.txt").read_bytes() == (drive / "settings.toml").read_bytes() == b"mine"
    )


@links
def test_nothing_is_written_through_a_link(deploy, drive, tmp_path):
    put(tmp_path, {"elsewhere/code.py": b""})
    (drive / "code.py").symlink_to(tmp_path / "elsewhere/code.py")
    (drive / "lib").symlink_to(tmp_path / "elsewhere")
    assert "lib is a link" in deploy(drive, status=2)
    (drive / "lib").unlink()
    deploy(drive)
    assert contents(tmp_path / "elsewhere") == {"code.py": b""}


def test_a_full_drive_is_refused_by_its_clusters_before_any_write(deploy, drive, monkeypatch):
    monkeypatch.setattr(space, "cluster_size", lambda drive: 1024)
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: SimpleNamespace(free=5 * 1024))
    assert "5 KiB is free; move other files" in deploy(drive, status=2)  # for some 300 bytes
    assert list(drive.iterdir()) == []


def test_a_read_only_drive(deploy, drive, monkeypatch):
    def refuse(drive, step):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(copying, "take", refuse)
    assert "is read-only; plug" in deploy(drive, status=2)
    monkeypatch.setattr(os, "access", lambda *args: False)
    monkeypatch.setattr(os, "statvfs", lambda drive: SimpleNamespace(f_flag=1), raising=False)
    assert "is read-only; plug" in deploy(drive, "--dry-run", status=2)


def test_an_old_circuitpython_is_refused_before_any_write(deploy, drive):
    put(drive, {"boot_out.txt": b"Adafruit CircuitPython 8.2.10 on 2024-02-14; Raspberry Pi Pico"})
    assert "needs 9.2" in deploy(drive, status=2)
    assert list(contents(drive)) == ["boot_out.txt"]


def test_targets_that_make_no_sense(deploy, drive, monkeypatch):
    monkeypatch.chdir(drive)
    assert "no CIRCUITPY drive" in deploy(status=2)
    assert "is not a folder" in deploy(drive / "missing", status=2)
    assert "empty" in deploy("", status=2)
    assert "not allowed with" in deploy(drive, "--zip", drive / "a.zip", status=2)
    assert "cannot write" in deploy("--zip", drive / "missing/a.zip", status=2)
    monkeypatch.setattr(command, "FIRMWARE", drive)
    assert "copied from" in deploy(drive, status=2)
    assert list(drive.iterdir()) == []


def test_the_zip_holds_the_bundle(deploy, tmp_path):
    file = tmp_path / "game.zip"
    assert "pack code.py" in deploy("--zip", file, "--dry-run")
    assert not file.exists()
    deploy("--zip", file)
    deploy("--zip", file, firmware=None)
    with zipfile.ZipFile(file) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == bundle.files()
    assert list(tmp_path.iterdir()) == [file]


def test_the_zip_can_be_compiled(deploy, tmp_path):
    deploy("--zip", tmp_path / "game.zip", "--compiled", firmware=None)
    names = zipfile.ZipFile(tmp_path / "game.zip").namelist()
    assert [name for name in names if name.endswith(".py")] == ["code.py"]
    assert "is for --zip" in deploy(tmp_path, "--compiled", status=2)


def test_a_boot_py_is_named_and_kept(deploy, drive):
    (drive / "boot.py").write_text("import storage; storage.disable_usb_drive()")
    assert "Your boot.py stays" in deploy(drive) and (drive / "boot.py").exists()


def test_the_zip_replaces_no_other_kind_of_file(deploy, drive):
    put(drive, {"notes.txt": b"mine"})
    for target in (drive / "notes.txt", drive):
        assert "is not a zip made by dgtj" in deploy("--zip", target, status=2)
    assert contents(drive) == {"notes.txt": b"mine"}


def board(drive, version="9.2.8", board_id="raspberry_pi_pico", name="Raspberry Pi Pico with rp2040"):
    banner = f"Adafruit CircuitPython {version} on 2025-05-28; {name}\r\nBoard ID:{board_id}\r\n"
    put(drive, {"boot_out.txt": banner.encode()})


def beyond(drive, files):
    """What the drive holds besides those files and the board's own."""
    held = contents(drive)
    del held["boot_out.txt"], held[record.PATH]
    for path in files.keys() - {record.PATH}:
        assert held.pop(path) == files[path]
    return held


@pytest.mark.parametrize("version", ["9.2.8", "10.2.1"])
def test_a_checked_version_gets_compiled_files_and_a_short_summary(deploy, drive, version):
    board(drive, version)
    assert len(deploy(drive, firmware=None).splitlines()) <= 5
    assert beyond(drive, bundle.files(compiled=True)) == {}
    assert [path for path in contents(drive) if path.endswith(".py")] == ["code.py"]
    assert {"lib/neopixel.mpy", "rules/offers.mpy"} < contents(drive).keys()


@pytest.mark.parametrize("version, available", [("11.0.0", True), ("9.2.8", False)])
def test_source_is_the_fallback_with_a_last_word(deploy, drive, monkeypatch, version, available):
    board(drive, version)
    monkeypatch.setattr("dgtj.deploy.compiler.is_available", lambda: available)
    assert "source" in deploy(drive).splitlines()[-1]
    assert set(beyond_new(drive)) == {"boot_out.txt"}


def test_changing_between_the_kinds_leaves_nothing_behind(deploy, drive):
    board(drive)
    for words in (["--source"], [], ["--source"]):
        deploy(drive, *words, firmware=None)
        assert beyond(drive, bundle.files(compiled=not words)) == {}


def test_a_copy_by_hand_gives_way_to_compiled_files(deploy, drive):
    board(drive)
    put(drive, bundle.firmware() | {"lib/neopixel.mpy": b"circup", "rules/offers.py": b"edited"})
    put(drive, {"lib/scorekeeper/screens/rematch.py.txt": b"notes"})
    assert "rules/offers.py.bak: it would run instead of rules/offers.mpy" in deploy(
        drive, firmware=None
    )
    assert beyond(drive, bundle.files(compiled=True)) == {
        "lib/neopixel.mpy.bak": b"circup",
        "rules/offers.py.bak": b"edited",
        "lib/scorekeeper/screens/rematch.py.txt": b"notes",
    }


def test_a_file_of_the_first_release_is_known_without_a_record(deploy, drive):
    put(drive, {"lib/scorekeeper/screens/__init__.py": b""})
    deploy(drive)
    assert beyond_new(drive) == {}
    assert "lib/scorekeeper/scribe.py" in bundle.known_sources()


@pytest.mark.parametrize(
    "rival",
    ["rules/dice.py", "rules/dice/old.py", "rules/__init__.py", "rules/__init__.mpy", "neopixel.py"],
)
def test_nothing_wins_the_import_over_a_compiled_file(deploy, drive, rival):
    board(drive)
    put(drive, {rival: b"stale"})
    deploy(drive, firmware={"code.py": b"", "rules/dice.py": b"", "rules/__init__.py": b""})
    (kept,) = [path for path, content in contents(drive).items() if content == b"stale"]
    assert ".bak" in kept


def test_a_package_that_became_a_module(deploy, drive):
    deploy(drive, firmware=OLD | {"rules/turn/part.py": b"old"})
    deploy(drive)
    assert not list(drive.glob("rules/turn")) + list(drive.glob("rules/*.bak"))


def test_a_drive_of_the_first_release_is_upgraded(deploy, drive):
    board(drive)
    old = {"lib/scorekeeper/app.py": b"1.0", "lib/adafruit_framebuf.py": b"driver"}
    digests = {path: {record.digest(content)} for path, content in old.items()}
    put(drive, old | {record.PATH: record.encode(digests), ".dgtj-part": b"cut short"})
    deploy(drive, firmware=None)
    assert beyond(drive, bundle.files(compiled=True)) == {}


def test_the_summary_stays_short_however_much_is_kept(deploy, drive):
    board(drive)
    put(drive, {path: b"mine" for path in bundle.firmware() if path.endswith(".py")})
    said = deploy(drive, firmware=None)
    assert len(said.splitlines()) < 15 and "more, each kept" in said


def test_the_volume_is_flushed_and_the_last_word_is_to_eject(deploy, drive, monkeypatch):
    board(drive)
    held_when_flushed = []
    monkeypatch.setattr(
        computer, "flush_volume", lambda drive: held_when_flushed.append(contents(drive))
    )
    assert deploy(drive, "--source").splitlines()[-1].startswith("Eject the drive")
    assert held_when_flushed == [contents(drive)]


def test_warnings_come_last(deploy, drive, monkeypatch):
    board(drive, "9.2.0", "adafruit_feather_rp2350", "Adafruit Feather RP2350 with rp2350a")
    monkeypatch.setattr(platform, "mac_ver", lambda: ("14.2", ("", "", ""), "arm64"))
    macos, pins, crash = deploy(drive, "--source").splitlines()[-3:]
    assert "macOS 14" in macos and "DGTJ_PIN_ROLL" in pins and "can crash" in crash


def test_a_board_with_too_little_memory_is_refused_before_any_write(deploy, drive):
    board(drive, "9.2.8", "qtpy_m0", "Adafruit QT Py M0 with samd21e18")
    assert "cannot run on Adafruit QT Py M0" in deploy(drive, status=2)
    assert list(contents(drive)) == ["boot_out.txt"]


def test_no_draft_is_made_in_the_root(deploy, drive, monkeypatch):
    folders = set()
    replace = os.replace
    monkeypatch.setattr(
        os, "replace", lambda draft, to: (folders.add(draft.parent), replace(draft, to))
    )
    deploy(drive)
    assert folders == {drive / "lib"}


def test_progress_shows_on_a_terminal(drive, monkeypatch, capsys, flushed):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["deploy", str(drive)]) == 0
    assert f"0/{len(bundle.files())} " in capsys.readouterr().err.split("\r")[1]


def test_a_lack_of_permission_does_not_blame_the_cable(deploy, drive, monkeypatch):
    def refuse(drive, step):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(copying, "take", refuse)
    said = [deploy(drive, status=2), deploy(drive / ("x" * 300), status=2)]
    assert "permission" in said[0] and "cable" not in "".join(said)


def add_to_zip(file, name, content=b"mine"):
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr(name, content)


def test_the_zip_replaces_nobody_elses_archive(deploy, drive, tmp_path):
    add_to_zip(tmp_path / "photos.zip", "beach.jpg")
    deploy(drive)
    shutil.make_archive(tmp_path / "backup", "zip", drive)
    deploy("--zip", tmp_path / "added-to.zip")
    add_to_zip(tmp_path / "added-to.zip", zipfile.ZipInfo("notes.txt"))
    before = contents(tmp_path)
    for name in ("photos.zip", "backup.zip", "added-to.zip"):
        assert "is not a zip made by dgtj" in deploy("--zip", tmp_path / name, status=2)
    assert contents(tmp_path) == before


def test_a_zip_of_the_first_release_is_ours(deploy, tmp_path):
    stored = b'{"format":1,"files":{"old.py":["ba7816bf8f01cfea"]}}\n'
    for name, content in {record.PATH: stored, "old.py": b"abc", "settings.toml": b"#"}.items():
        add_to_zip(tmp_path / "game.zip", zipfile.ZipInfo(name), content)
    assert "Wrote" in deploy("--zip", tmp_path / "game.zip")


@links
def test_the_zip_follows_a_link(deploy, drive, tmp_path):
    deploy("--zip", drive / "game.zip", firmware=OLD)
    (tmp_path / "link.zip").symlink_to(drive / "game.zip")
    deploy("--zip", tmp_path / "link.zip")
    assert (tmp_path / "link.zip").is_symlink()
    assert zipfile.Path(drive / "game.zip", "code.py").read_bytes() == NEW["code.py"]


def test_an_update_fits_a_drive_with_no_room_for_a_table_twice(deploy, drive, monkeypatch):
    deploy(drive, firmware=NEW | {"lib/table": b"1" * 50_000})
    put(drive, {"code.py": b"mine"})
    monkeypatch.setattr(space, "cluster_size", lambda drive: 512)
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: SimpleNamespace(free=8 * 1024))
    deploy(drive, firmware=NEW | {"lib/table": b"2" * 50_000})
    assert beyond_new(drive) == {"lib/table": b"2" * 50_000, "code.py.bak": b"mine"}


def test_source_that_does_not_fit_says_why_it_is_source(deploy, drive, monkeypatch):
    board(drive)
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: SimpleNamespace(free=0))
    assert "Without --source the game is smaller" in deploy(drive, "--source", status=2)
    monkeypatch.setattr("dgtj.deploy.compiler.is_available", lambda: False)
    assert "mpy-cross, does not run" in deploy(drive, status=2)


def test_a_folder_inside_a_deployed_game_is_refused(deploy, drive):
    deploy(drive)
    before = contents(drive)
    assert main(["deploy", str(drive / "lib")]) == 2 and contents(drive) == before
