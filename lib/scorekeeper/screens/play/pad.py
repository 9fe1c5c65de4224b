"""The score pad: enter a turn that was played with real dice.

The results form a ring with jail at its head: PLACE goes one way through the matches, and ROLL
the other way through the dice on one property. Where each group has a key or a card, a touch
adds its match, and further touches take a die off at a time.
"""

from rules import GROUPS
from rules.hints import Sequence
from rules.pad import can_match, part_groups

from ... import memory
from ...views import (
    AMOUNT,
    ARRANGE,
    BACK,
    CHOOSE,
    ENTER,
    GROUP,
    KEY,
    MORE,
    NEXT,
    PREVIOUS,
    ROLL,
    STOP,
    EntryView,
    Option,
    Phrase,
)
from ...words import _, group_name, pgettext
from ..animations import entered
from ..screen import GAME, Context, Open, Screen, Step, no_match, sum_of

# Results other than these are (group, dice).
JAIL = ("jail", 0)
NOTHING = ("", 0)


class Pad(Screen):
    def __init__(self, context: Context, touched: str | int | None = None) -> None:
        super().__init__(context)
        self._rules = self.state.game.rules
        self._start([])
        if touched is not None:
            self._touch(touched)

    def _start(self, kept: list[str]) -> None:
        rules = self._rules
        self._kept, self._index, self.refusal = kept, 0, ""
        groups = sorted(GROUPS, key=lambda group: (-rules.match[group], group))
        self._ring = [NOTHING if kept else JAIL]
        self._ring += [(g, rules.spaces[g]) for g in groups if can_match(rules, kept + [g])]
        self._matches = len(self._ring) - 1
        if not kept:
            self._ring += [NOTHING] + list(reversed(part_groups(rules)))

    def _picked(self) -> list[tuple[str, int]]:
        picked = [(group, self._rules.spaces[group]) for group in self._kept]
        shown = self._ring[self._index]
        return picked if shown in (JAIL, NOTHING) else picked + [shown]

    def _points(self) -> int:
        rules, points = self._rules, 0
        for group, dice in self._picked():
            is_match = dice == rules.spaces[group]
            points += rules.match[group] if is_match else rules.single[group] * dice
        return points

    def _on_match(self) -> bool:
        return 0 < self._index <= self._matches

    def _step(self, by: int) -> None:
        self._index, self.refusal = (self._index + by) % len(self._ring), ""
        self.context.play("click")

    def _keep(self) -> None:
        self._start(self._kept + [self._ring[self._index][0]])
        self.context.play("match")

    def _arrange(self, picked: Sequence[tuple[str, int]]) -> None:
        self._start([group for group, _dice in picked[:-1]])
        self._index = self._ring.index((picked[-1][0], picked[-1][1]) if picked else NOTHING)

    def _touch(self, key: str | int) -> None:
        group = GROUPS[key] if isinstance(key, int) else key
        spaces, picked = self._rules.spaces, self._picked()
        matches = [(one, dice) for one, dice in picked if one != group and dice == spaces[one]]
        dice = dict(picked).get(group, 0)
        if group == JAIL[0]:  # a phone has a card for it
            self._start([])
        elif dice:
            fewer = [(group, dice - 1)] if dice > 1 and self._rules.single[group] else []
            self._arrange(matches or fewer)
        elif can_match(self._rules, [other for other, _dice in matches] + [group]):
            self._arrange(matches + [(group, spaces[group])])
        else:
            self.refusal = _("Seven dice cannot do that")

    def _made_of(self) -> Phrase:
        group, dice = self._ring[self._index]
        if self._kept or self._on_match():
            return sum_of([group for group, _dice in self._picked()])
        if dice:
            return (f"{dice} × {group_name(group)}",)
        return (_("What did you roll?") if group else _("No score"),)

    def view(self) -> EntryView:
        points, picked, jailed = self._points(), self._picked(), self._ring[self._index] == JAIL
        view = EntryView("turn", self.state.names[self.state.game.player], "")
        self.describe_game(view)
        view.buttons, view.score, view.groups, view.jailed = "turn", points, picked, jailed
        view.made_of, view.hints, view.refusal = self._made_of(), self._way_on(), self.refusal
        if self.scheme.has_knob:
            view.keys = [GROUPS[at : at + 3] for at in range(0, len(GROUPS), 3)]
        leave = Option(_("leave"), lambda: GAME)
        # Translators: steps through results. Three such labels share 13 letters.
        back, on = pgettext("step", "back"), pgettext("step", "next")
        if self._on_match():
            roll, place, more = back, on, Option(_("keep"), self._keep)
        elif self._kept:
            roll, place, more = "", _("more"), Option(_("clear"), lambda: self._start([]))
        else:
            # Translators: single dice, or a full group. With "jail" they share 13 letters.
            roll, place = (on, back) if self._index else (_("dice"), _("match"))
            more = leave
        actions = view.actions
        actions[PREVIOUS] = Option("", lambda: self._step(-1))
        actions[ROLL] = Option(roll, lambda: self._step(-1))
        actions[NEXT] = Option(place, lambda: self._step(1))
        stop = _("jail") if jailed else f"+{points}"
        actions[STOP] = Option(stop, lambda: entered(self, points, view))
        actions[MORE], actions[BACK] = more, leave
        if more is not leave:
            actions[CHOOSE] = more
        actions[GROUP] = actions[KEY] = Option("", self._touch)
        actions[ARRANGE] = Option("", self._arrange)
        if self.scheme.has_amounts:
            amount = Open("setup.number.Number", view.title, self._enter)
            actions[AMOUNT] = Option(_("any amount"), amount)
        actions[ENTER] = Option("", self._enter_typed)
        return view

    def _enter_typed(self, text: str) -> Step | None:
        memory.load("scorekeeper.screens.setup.number")
        from ..setup.number import take_typed

        return take_typed(self, text, self._enter)

    def _enter(self, points: int) -> Step:
        return entered(self, points)

    def _way_on(self) -> list[str]:
        """What else can be done from here."""
        knob = self.scheme.has_knob
        if self.scheme.touch:
            return [_("Touch the groups that you rolled. Touch again for fewer dice.")]
        if self._on_match():
            return [_("Push knob to add another") if knob else _("Hold PLACE to add another")]
        if self._kept:
            return [_("Push knob to clear") if knob else _("Hold PLACE to clear")]
        leave = _("Hold the knob to leave") if knob else _("Hold PLACE to leave")
        if self._ring[self._index][1]:
            return [no_match(), leave]
        return [_("Hold ROLL for any amount"), leave] if self.scheme.has_amounts else [leave]
