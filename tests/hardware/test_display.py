import pytest

from dgtj.sim.fakes.pins import PINS


def display_on(board, sda="GP4", upside_down=False):
    settings = board.settings
    settings.pins["sda"], settings.i2c_address, settings.upside_down = sda, 0x3D, upside_down
    display = board.profile.open_display(settings)
    display.show()
    return display


def record_writes(board):
    writes = []
    board.device.write.side_effect = lambda buf, start=0, end=None: writes.append(
        bytes(buf[start:end])
    )
    return writes


@pytest.mark.parametrize("upside_down", [False, True])
def test_it_is_set_up_at_400_khz(board, upside_down):
    writes = record_writes(board)
    display_on(board, upside_down=upside_down)
    board.I2C.assert_called_once_with(board.world, PINS["GP5"], PINS["GP4"], frequency=400000)
    board.SSD1306.assert_called_once_with(128, 64, board.I2C.return_value, addr=0x3D)
    assert (b"\xa0\xc0" if upside_down else b"\xa1\xc8") in writes[0]


def test_only_the_columns_that_changed_are_sent_and_only_once(board):
    display, writes = display_on(board), record_writes(board)
    display.picture[255] = 7
    display.show()
    writes.clear()
    display.picture[256 + 17], display.picture[256 + 31], display.picture[1023] = 1, 2, 3
    for _ in range(2):
        display.show()
        display.tend()
    first, second = b"\x40\0\x01" + bytes(13) + b"\x02", b"\x40" + bytes(7) + b"\x03"
    assert writes == [b"\0\x00\x11\xb2", first, b"\0\x08\x17\xb7", second]


def test_dimming_waits_for_a_quiet_moment_and_0_switches_off(board):
    display, writes = display_on(board), record_writes(board)
    display.dim(0)
    assert not writes
    display.tend()
    assert writes[-1].endswith(b"\x81\x00\xae")
    display.dim(1)
    display.picture[0] = 1
    display.show()  # a frame in between must not lose it
    writes.clear()
    display.tend()
    assert writes[-1].endswith(b"\x81\x01\xaf")


@pytest.mark.parametrize("blocked_ms, wait_ms", [(0, 3000), (1000, 15000)])
def test_a_failed_write_frees_the_bus_and_is_tried_again_later(board, blocked_ms, wait_ms):
    def fail(*_):
        board.world.now += blocked_ms
        raise OSError(19)

    display = display_on(board)
    board.device.write.side_effect = fail
    display.picture[0] = 1
    display.show()
    assert "stopped answering" in display.fault
    board.I2C.return_value.deinit.assert_called_once()
    record_writes(board)
    for passed, connections in ((wait_ms - 1, 1), (1, 2)):
        board.world.now += passed
        display.tend()
        assert board.I2C.call_count == connections
    assert not display.fault and "working" in board.console[-1]


def test_a_box_without_a_display_never_touches_the_bus(board):
    display = display_on(board, sda="NONE")
    board.world.now += 60000
    display.picture[0] = 1
    display.show()
    display.tend()
    assert "none is wired" in display.fault and not board.I2C.called


@pytest.mark.parametrize(
    "failing, error, advice",
    [
        ("I2C", RuntimeError, "nothing is plugged in"),
        ("I2C", ValueError, "GP4 and GP5 cannot be used for I2C"),
        ("SSD1306", TimeoutError, "stopped answering"),
        ("SSD1306", ValueError, 'Set DGTJ_I2C_ADDRESS = "0x3C"'),
    ],
)
def test_each_failure_has_its_advice(board, failing, error, advice):
    getattr(board, failing).side_effect = error
    assert advice in display_on(board).fault


def test_no_answer_at_either_address_asks_about_the_wires(board):
    board.SSD1306.side_effect = board.I2CDevice.side_effect = ValueError
    assert "no answer at 0x3D" in display_on(board).fault
