"""Which key of the computer works which control of the device, in the window and the terminal."""

from dgtj.sim.view import BUTTONS, DIE_KEYS, View

# A control is one of the device's keys, a die, or one of these turns of the knob.
CLICKS = {"clockwise": 1, "anticlockwise": -1}
# While a name is typed: what these keys send to the board.
EDITS = {"enter": "\r", "backspace": "\b"}

Keys = dict[str, list[str]]  # by control; the first key is the one that a label names


def keys_by_control(view: View) -> Keys:
    """A key is a small letter, a digit, or a name such as "space"."""
    keys = _while_typing(view) if view.takes_text else _in_play(view)
    if view.layout != "keys":
        return {name: keys[name] for name in keys if name in view.wired or name in DIE_KEYS}
    keys["clockwise"] = ["right", "down", *(key for key in keys.pop("place") if key != "down")]
    keys["anticlockwise"] = ["left", "up"]
    return keys


def control_for(view: View, key: str) -> str | None:
    return next((name for name, keys in keys_by_control(view).items() if key in keys), None)


def buttons_in_order(view: View) -> tuple[str, ...]:
    """The three that a legend shows, from left to right."""
    return ("stop", "knob", "roll") if view.layout == "keys" else BUTTONS


def _in_play(view: View) -> Keys:
    keys = {"roll": ["r", "space"], "place": ["p", "down"], "stop": ["s"]}
    keys |= {"knob": ["enter", "k"], "go": ["g"], "to": ["t"], "jail": ["j"]}
    for number, die in enumerate(DIE_KEYS, 1):
        if view.controls == "direct":
            keys[die] = [str(number), f"f{number}"]
        elif number <= len(BUTTONS):
            keys[BUTTONS[number - 1]].insert(1, str(number))
            keys[die] = [f"f{number}"]
        else:
            keys[die] = [f"f{number}", str(number)]
    return keys


def _while_typing(view: View) -> Keys:
    """Letters, digits, Space and Enter go to the name, so other keys stand in for them."""
    if view.layout == "keys":
        return {"place": [], "knob": ["tab"], "stop": ["esc"]}
    return {"roll": ["tab"], "place": ["down"], "stop": ["esc"]}


def label_of(key: str) -> str:
    return {"left": "←", "up": "↑", "right": "→", "down": "↓"}.get(key, key.title())
