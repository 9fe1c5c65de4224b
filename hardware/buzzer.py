"""The optional sound: a piezo buzzer, or a speaker behind an amplifier."""

import digitalio
import pwmio
from microcontroller import Pin

HALF_DUTY = 0x8000


class Buzzer:
    def __init__(self, pin: Pin | None, amplifier: Pin | None = None) -> None:
        """`amplifier` is the pin that switches one on."""
        self._pwm = None
        if pin:
            try:
                self._pwm = pwmio.PWMOut(pin, frequency=2000, variable_frequency=True)
            except (RuntimeError, ValueError):
                print("Buzzer: its pin cannot play tones. Set DGTJ_PIN_BUZZER to another pin.")
        self.wired = self._pwm is not None
        self._amplifier = digitalio.DigitalInOut(amplifier) if amplifier else None
        if self._amplifier:
            self._amplifier.switch_to_output(value=False)

    def tone(self, hertz: int) -> None:
        """Sound until told otherwise; 0 is silence."""
        if self._pwm is None:
            return
        if hertz:
            self._pwm.frequency = hertz
            if self._amplifier:
                self._amplifier.value = True  # and left on, or waking might swallow a short note
        self._pwm.duty_cycle = HALF_DUTY if hertz else 0
