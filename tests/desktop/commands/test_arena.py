import errno
import re
import sys

import pytest

from dgtj.cli import main


def test_it_reports_each_rate_inside_its_interval_and_repeats_itself(capsys):
    assert main("arena Bot:Hard,easy normal --games 20 --target 3000 --rules Simple".split()) == 0
    out = capsys.readouterr().out
    assert out.startswith("20 games of simple to 3,000, seed 1\n")
    rows = re.findall(r"(\w+) +wins +(\S+) % \(95 % confidence: (\S+) to (\S+)\)", out)
    assert [row[0] for row in rows] == ["hard", "easy", "normal"]
    assert sum(float(row[1]) for row in rows) == pytest.approx(100)
    assert all(float(low) <= float(rate) < float(high) for _, rate, low, high in rows)
    main("arena hard easy normal --games 20 --target 3000 --rules simple".split())
    assert capsys.readouterr().out == out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hard", "two to six players, not 1"),
        ("easy " * 7, "not 7"),
        ("hard expert", "no level is called 'expert'"),
        ("--games 0", "--games is from 1 to 10,000,000"),
        ("--games 10000001", "--games is from 1"),
        ("--target 99", "from 100 to 900"),
    ],
)
def test_bad_arguments_are_named(arguments, cause, capsys):
    assert main(["arena", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.fixture
def with_bot(tmp_path, capsys):
    def run(source, encoding="utf-8", against="easy"):
        path = tmp_path / f"My bot, {encoding}.PY"
        path.write_text(source, encoding)
        status = main(["arena", str(path), against or str(path), "--games", "6", "--target", "2000"])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bot_from_a_file_plays_on_a_copy_of_the_game(with_bot, encoding, capsys):
    source = (
        "from dgtj.rules import bot_choice\n"
        "def choose(game):\n"
        "    choice = bot_choice(game, 'casual')\n"
        "    game.turn.stop()\n"
        "    game.totals[0] = 9999\n"
        "    return choice\n"
    )
    status, out, _ = with_bot(source, encoding)
    main("arena casual easy --games 6 --target 2000".split())
    assert status == 0 and f"My bot, {encoding}.PY wins" in out
    assert re.findall("wins.*", out) == re.findall("wins.*", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "line 2: ZeroDivisionError: division by zero"),
        ("raise SystemExit", "line 2: SystemExit"),
        ("game.turn.place(9)", "line 2: IllegalMove: the dice are numbered"),
        ("pass", "chose None, but choose(game) must return"),
        ("return game.turn.best, True", "must return"),
        ("return ['gold'] * 7, 'stop'", "no group is gold"),
        ("return [[]] * 7, 'roll'", "a group's name or None"),
        ("return (), 'roll'", "seven entries, not 0"),
    ],
)
def test_a_bots_fault_is_reported_with_the_position(with_bot, body, cause):
    status, out, err = with_bot(f"def choose(game):\n    {body}\n")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err and "totals [0, 0]" in err
    assert main(["advise", *err.partition("the position ")[2].split()]) == 0


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def choose(game)\n", "line 1: SyntaxError"),
        ("import nothing_of_the_kind", "line 1: ModuleNotFoundError"),
        ("choose = 3", "has no function choose"),
        ("#" * 1_000_001, "larger than"),
        ("def choose(game): return game.turn.final, 'roll'", "this game will not end"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_cannot_play_is_refused(with_bot, source, cause):
    status, _, err = with_bot(source, against=None)
    assert status == 2 and cause in err


def test_a_missing_file_is_named(capsys):
    assert main(["arena", "absent.py,easy"]) == 2
    assert "cannot read absent.py" in capsys.readouterr().err


def test_a_target_is_read_as_the_settings_read_it(capsys):
    assert main("arena easy casual --games 2 --target 10,000".split()) == 0
    out = capsys.readouterr().out
    assert "to 10,000" in out and re.search(r"\ncasual +\d+ +[\d.]+ % +\d+\n", out)


@pytest.mark.parametrize(
    "meddling",
    ["game.rules.match['blue'] //= 100", "game.rules.spaces.pop('sky')", "game.rules.single = 0"],
)
def test_a_bot_cannot_change_the_rules(with_bot, meddling):
    source = (
        "from dgtj.rules import CLASSIC, bot_choice\n"
        "def choose(game):\n"
        "    assert game.rules is CLASSIC\n"
        "    choice = bot_choice(game, 'casual')\n"
        "    {}\n"
        "    return choice\n"
    )
    honest = with_bot(source.format("pass"), "utf-8", "hard")
    meddler = with_bot(source.format(meddling), "ascii", "hard")
    assert honest[0] == meddler[0] == 0
    assert re.findall("wins.*", honest[1]) == re.findall("wins.*", meddler[1])


def test_interrupting_a_bot_gives_its_line_and_the_position(with_bot):
    status, _, err = with_bot("def choose(game):\n    raise KeyboardInterrupt\n")
    assert status == 130 and "line 2" in err and "the position --jail" in err


def test_a_closed_pipe_is_not_the_bots_fault(with_bot, monkeypatch):
    def closed(text):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.setattr(sys.stdout, "write", closed)
    status, _, err = with_bot("def choose(game):\n    print(game)\n")
    assert (status, err) == (141, "")
