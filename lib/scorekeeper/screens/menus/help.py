"""How to play, for the rules and the mode at hand, and what each group is worth."""

from rules import GROUPS
from rules.dice import JAIL_WORDS

from ...views import Message
from ...words import _, group_name
from ..lists import Pages

AIM, RISK, BUTTONS, SCORING, WINNING, DICE, VALUES = range(7)
USUAL_SPACES = 3


class Values(Pages):
    """The matches, and then the single dice if the rules count them."""

    first_page = 0  # help puts its own pages before these

    def view(self) -> Message:
        rules = self.state.game.rules
        view = self.message()
        view.rules, view.topic = rules, "help" if self.first_page else "values"
        return self.leaf(view, self.first_page + (2 if any(rules.single.values()) else 1))

    def message(self) -> Message:
        rules, singles = self.state.game.rules, self.page > self.first_page
        figures, groups = [], []
        for _worth, group in sorted([(-rules.match[group], group) for group in GROUPS]):
            name, dice = group_name(group), 1 if singles else rules.spaces[group]
            value = rules.single[group] if singles else rules.match[group]
            figures.append(
                (name if singles or dice == USUAL_SPACES else f"{name}×{dice}", str(value))
            )
            groups.append((group, dice))
        if singles:
            view = Message(_("Each die"), _("if you have no match:"), figures)
        else:
            # Translators: a match is a group with a die on each of its spaces.
            view = Message(_("Matches"), _("of 3 dice, unless marked:"), figures)
        view.groups = groups
        return view


class Help(Values):
    first_page = VALUES

    def message(self) -> Message:
        if self.page >= VALUES:
            return super().message()
        view = Message(*self._words())
        if self.page == RISK:
            view.in_jail = JAIL_WORDS
        elif self.page == DICE:
            view.faces = ("green", "blue", "sky", "blue", "pink", "green", "red")
            view.board, view.offered = ("green", "blue", None, "blue", None, "green", None), (0, 5)
        return view

    def _words(self) -> tuple[str, str]:
        game = self.state.game
        if self.page == AIM:
            return _("The aim"), _(
                "Roll, keep dice, and roll again to fill groups of one colour. "
                "Stop to bank the full groups, called matches."
            )
        if self.page == RISK:
            return _("The risk"), _(
                "Three more dice say GO, TO and JAIL. Each one that shows stays. Get all "
                "three and your turn scores nothing."
            )
        if self.page == BUTTONS:
            return _("Your turn"), self._on_a_phone() if self.scheme.touch else self._on_a_box()
        if self.page == SCORING and any(game.rules.single.values()):
            return _("Scoring"), _(
                "The star is WILD and fits any group. With no full group, the best single group "
                "counts, die by die."
            )
        if self.page == SCORING:
            return _("Scoring"), _("The star is WILD and fits any group. No match, no score.")
        if self.page == DICE and self.scheme.touch:
            return _("The dice"), _("No two dice are alike, so it matters which one you keep.")
        if self.page == DICE:
            return _("The dice"), _(
                "White dice are kept, dotted ones are on offer. Letters name the colour."
            )
        text = _("The first to reach {target} wins.")
        if game.rules.last_round:
            text = _(
                "When someone reaches {target}, the round is finished and the highest total wins."
            )
        return _("Winning"), text.format(target=game.target)

    def _on_a_phone(self) -> str:
        mode = self.state.setup.mode
        if mode == "quick":
            return _("The best dice are kept for you. ROLL throws the rest. STOP banks your score.")
        if mode == "pad":
            return _(
                "Roll your own dice. Touch the groups that you filled, and STOP enters the score."
            )
        if mode == "scan":
            return self._on_a_box()
        return _("Touch a die to keep it or put it back. ROLL throws the rest. STOP banks the score.")

    def _on_a_box(self) -> str:
        mode, has_knob = self.state.setup.mode, self.scheme.has_knob
        if mode == "quick":
            return _(
                "The device keeps the best dice for you. Tap to roll the rest. Hold until the bar is "
                "full to stop and bank."
            )
        if mode == "scan":
            return _(
                "The choices come round by themselves. Press to take the one shown, or wait for it "
                "to return."
            )
        if mode == "pad" and has_knob:
            return _(
                "Roll your own dice. Press a group's key for its match, and again for fewer dice. "
                "STOP enters the score."
            )
        if mode == "pad":
            return _(
                "Roll your own dice, then press ROLL. PLACE finds a match, ROLL finds single dice, "
                "and STOP enters the score."
            )
        if has_knob:
            return _(
                "Press a die to keep it, or turn the knob for ideas. ROLL throws the rest. STOP "
                "banks your best score."
            )
        return _(
            "PLACE shows ways to keep dice. Hold it for more. ROLL throws the rest. STOP banks your "
            "best score."
        )
