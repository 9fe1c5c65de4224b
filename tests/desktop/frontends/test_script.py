import json
import tracemalloc

import pytest

from box import BLUES, BOARDS, Box
from dgtj.errors import Refusal
from dgtj.frontends import script
from dgtj.frontends.script_file import MOST_BYTES


def line_numbers(tmp_path, text):
    (tmp_path / "script").write_text(text)
    return [number for number, _ in script.read(str(tmp_path / "script"))]


def test_the_longest_script_takes_a_few_times_its_size_in_memory(tmp_path):
    text = "\n" * (MOST_BYTES - 4) + "dump"
    tracemalloc.start()
    try:
        assert line_numbers(tmp_path, text) == [MOST_BYTES - 3]
        assert tracemalloc.get_traced_memory()[1] < 5 * MOST_BYTES
    finally:
        tracemalloc.stop()


def test_one_byte_more_is_refused(tmp_path):
    with pytest.raises(Refusal, match="limit of 16,777,216 bytes"):
        line_numbers(tmp_path, "\n" * (MOST_BYTES + 1))


def test_lines_keep_their_numbers_through_a_long_script(tmp_path):
    text = "wait 1\n\n # no step\n" * 20_000
    assert line_numbers(tmp_path, text) == list(range(1, 60_000, 3))
    with pytest.raises(Refusal, match="line 60001: 'jump'"):
        line_numbers(tmp_path, text + "jump\nleap\njump")


def test_a_hash_within_a_word_starts_no_comment(tmp_path):
    assert line_numbers(tmp_path, "#x\nscreenshot turn#1.png # the first") == [2]


@pytest.fixture
def dumps(tmp_path, capsys):
    def dumps(lines, **settings):
        (tmp_path / "script").write_text(lines.replace("; ", "\n"), encoding="utf-8")
        script.play(Box(**settings), script.read(str(tmp_path / "script")))
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return dumps


A_TURN = f"dice {BLUES}; tap roll; wait 1000; tap stop; wait 3000; "


@BOARDS
@pytest.mark.parametrize("controls", ["direct", "original"])
def test_choose_and_type_correct_a_turn_and_rename_a_player(dumps, board, controls):
    menu, sheet, game = dumps(
        A_TURN + "tap stop; dump; choose SCORE  sheet; choose 1 ann; type 1,250; dump; "
        "choose Back; choose Players; choose 2 Bo; choose Type a name; type émile; "
        "choose Done; choose Done; choose Back to game; dump",
        board=board,
        controls=controls,
        players="Ann,Bo",
    )
    assert "Score sheet" in [row["label"] for row in menu["view"]["rows"]]
    assert (menu["view"]["kind"], menu["sheet"]) == ("list", [[3500], []])
    assert (sheet["totals"], sheet["sheet"]) == ([1250, 0], [[1250], []])
    assert (game["view"]["kind"], game["names"]) == ("scores", ["Ann", "Émile"])


def test_type_enters_a_turn_on_the_pad_and_a_refusal_enters_nothing(dumps):
    refused, entered = dumps("tap roll; type lots; dump; type 450; wait 3000; dump", mode="pad")
    assert "whole number" in refused["view"]["refusal"] and refused["sheet"] == [[], []]
    assert entered["sheet"] == [[450], []] and entered["player"] == 1


def test_the_view_tells_nothing_of_dice_in_the_air(dumps):
    (dump,) = dumps(f"dice {BLUES}; tap roll; dump")
    assert dump["view"]["kind"] == "turn" and "blue" not in json.dumps(dump["view"])


@pytest.mark.parametrize(
    "lines, cause",
    [
        ("tap stop; choose Sheet", "line 2: no row is called 'Sheet'; there are Back to game, "),
        ("choose Help", "line 1: .* shows no list"),
        ("type Ann", "line 1: the screen asks for no name or number"),
        ("choose", "line 1: choose takes from 1 to 80 characters"),
        ("type " + "x" * 81, "line 1: type takes from 1 to 80 characters"),
    ],
)
def test_a_row_or_an_entry_that_is_not_there_is_a_bad_script(dumps, lines, cause):
    with pytest.raises(Refusal, match=cause):
        dumps(lines)
