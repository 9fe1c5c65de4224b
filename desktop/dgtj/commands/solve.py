"""`dgtj solve`: solve a turn under each rule set, and write the tables that the board reads."""

import argparse
from pathlib import Path

from dgtj.deploy import drives
from dgtj.errors import Refusal
from dgtj.rules import RULE_SETS
from dgtj.rules.strategy.tables import FOLDER
from dgtj.solver import device_tables, drive_rules, table_files
from dgtj.writing import refuse_unless_ours, write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--drive",
        nargs="?",
        const="",
        metavar="DRIVE",
        help="solve the rules on this drive, and write to it (default: find CIRCUITPY)",
    )
    where.add_argument(
        "--out",
        type=Path,
        default=device_tables.TABLES,
        metavar="DIR",
        help="the folder to write to (default: the firmware's own rules/strategy)",
    )


def run(args: argparse.Namespace) -> int:
    rule_sets = list(RULE_SETS.values())
    if args.drive is not None:
        args.out = (Path(args.drive).expanduser() if args.drive else drives.find()) / FOLDER
    beside = args.out.resolve().parent  # a drive's tables lie inside its rules
    is_drive = (
        args.out.resolve().name == "strategy" and (beside / drive_rules.RULE_SETS_FILE).is_file()
    )
    if args.drive is not None or (is_drive and args.out != device_tables.TABLES):
        rule_sets = drive_rules.read(beside)
    try:
        args.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"cannot make the folder {args.out}: {error.strerror}") from None
    if args.out != device_tables.TABLES:  # there, even a table damaged past knowing is ours
        for rules in rule_sets:
            for name in table_files.names(rules):
                refuse_unless_ours(args.out / name, _is_table, "a table made by dgtj")
    for rules in rule_sets:
        print(f"Solving {rules.name}...", flush=True)
        opening, files = table_files.solve(rules)
        print(f"{rules.name}: {opening:.4f} points a turn")
        for name, content in files.items():
            try:
                write_whole(args.out / name, content)
            except OSError as error:
                raise Refusal(f"cannot write {args.out / name}: {error.strerror}") from None
            print(f"  {len(content):,} bytes in {args.out / name}")
    if args.drive is not None:
        print("Eject the drive before you pull the cable or reset the board.")
    return 0


def _is_table(path: Path) -> bool:
    with path.open("rb") as file:
        return table_files.is_table(file.read(16))
