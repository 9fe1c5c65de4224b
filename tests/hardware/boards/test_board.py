import pytest

from dgtj.sim.fakes.pins import PINS


def test_only_pins_are_found(board):
    board.load("board").STEMMA_I2C = print
    find = board.profile.find_pin
    assert [find(name) for name in ("GP4", "GP99", "STEMMA_I2C", "")] == [
        PINS["GP4"],
        None,
        None,
        None,
    ]


def test_a_pair_is_tried_clock_first_and_let_go(board):
    assert board.profile.is_i2c_pair("GP0", "GP1")
    board.I2C.assert_called_once_with(board.world, PINS["GP1"], PINS["GP0"])
    board.I2C.return_value.deinit.assert_called_once()


@pytest.mark.parametrize(
    "error, pair", [(ValueError, False), (RuntimeError, True), (TimeoutError, True)]
)
def test_a_pair_is_a_pair_whatever_is_plugged_in(board, error, pair):
    board.I2C.side_effect = error
    assert board.profile.is_i2c_pair("GP0", "GP1") is pair


def test_an_exception_is_printed_and_its_text_returned(board):
    assert board.profile.report(KeyError("seat")) == "KeyError: 'seat'\n"
    assert board.console == ["KeyError: 'seat'"]
