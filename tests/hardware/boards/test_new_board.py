"""One more profile, in a copy of the project, is all that a new board takes."""

import json
import os
import shutil
import subprocess
import sys

from box import BLUES
from dgtj import FIRMWARE

FEATHER = """
PROFILES["feather"] = Profile(
    ["adafruit_feather_rp2040"],
    dict(roll="D5", place="D6", stop="D9", pixels="STRIP", sda="SDA", scl="SCL"),
)
"""
BOOT_OUT = "Adafruit CircuitPython 9.2.8\nBoard ID:adafruit_feather_rp2040"
SCRIPT = f"""dice {BLUES}
tap roll
wait 3000
dump
tap stop
wait 3000
dump
screenshot feather.png
"""
COMMANDS = """
from dgtj.cli import main
assert main(["deploy", "drive", "--source"]) == 0
assert main(["sim", "--drive", "drive", "--script", "script"]) == 0
assert main(["sim", "--board", "feather", "--script", "script"]) == 0
"""


def test_deploy_the_simulator_and_the_window_learn_of_it(tmp_path):
    for name in ("desktop", "hardware", "lib", "rules"):
        shutil.copytree(FIRMWARE / name, tmp_path / "project" / name)
    for name in ("code.py", "settings.toml"):
        shutil.copy(FIRMWARE / name, tmp_path / "project")
    with open(tmp_path / "project/hardware/boards/profiles.py", "a") as profiles:
        profiles.write(FEATHER)
    (tmp_path / "drive").mkdir()
    (tmp_path / "drive/boot_out.txt").write_text(BOOT_OUT)
    (tmp_path / "script").write_text(SCRIPT)

    environment = os.environ | {"PYTHONPATH": str(tmp_path / "project/desktop")}
    command = [sys.executable, "-c", COMMANDS]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    said = done.stdout + done.stderr
    assert done.returncode == 0, said
    assert not any(word in said for word in ("no profile", "Simulator:", "Display:", "lacks"))
    dumps = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    assert [dump["totals"] for dump in dumps] == [[0, 0], [3500, 0]] * 2
    assert all(any(map(any, dump["pixels"])) for dump in dumps[::2])
    assert (tmp_path / "feather.png").exists()
