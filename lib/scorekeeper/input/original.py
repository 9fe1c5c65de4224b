"""The controls of release 1.0, for the scripts that were written against them."""

from .controls import Scheme


class Original(Scheme):
    pause_ms = 0
    late_keys = ("roll",)
    menus_by_roll = True
    turn_screens = {"table": "play.offers.Offers", "scan": "play.offers.ScanOffers"}
    has_lap = has_name_lists = has_amounts = has_full_records = checks_spelt_names = False
    steps_to_added_rows = False  # scripts step past a list's end, to come round to its top
    asks_before_rematch = True
    bots = ("bot:easy", "bot:normal", "bot:hard")
