"""A turn by the list of offers, each of some dice on one group. It reaches every legal placing."""

from rules.offers import offers, with_offer
from rules.scoring import Board

from ...views import HINT, MENU, MORE, NEXT, PREVIOUS, ROLL, STOP, Option, Phrase, TurnView
from ...words import _
from ..screen import Show
from ..turn import TurnScreen, progress

NO_OFFER = -1
TAKE_BACK = ("", ())  # in place of an offer
RUN = 4  # in scan mode, the offers in a row before ROLL and STOP come round again


class Offers(TurnScreen):
    def begin(self) -> None:
        self.keep()
        if self.context.moves.coach:  # so that a hint is ready when asked for
            self.context.advisor.analyse(self.turn, self.need)

    def enter(self) -> None:
        """As the dice land, a match goes down by itself."""
        if self.fresh and self.kept == self.turn.final and self.offers:
            group, dice = self.offers[0]
            if self.kept.count(group) + len(dice) == self.turn.rules.spaces[group]:
                self.offer(0)
                if self.scheme.scanning:
                    self.keep()
        self.fresh = False

    def keep(self) -> None:
        """Keep what is on the board, and offer from the dice left."""
        self.kept, self.offers = self.turn.board, offers(self.turn)
        if self.scheme.has_lap and not self.scheme.scanning and self.kept != self.turn.final:
            self.offers.insert(0, TAKE_BACK)  # to be seen before it is done
        self.index, self.offered = NO_OFFER, ()

    def arrange(self, board: Board) -> None:
        self.put(board)
        self.keep()

    def offer(self, index: int) -> None:
        """Put this offer down in place of the last one."""
        self.index, self.offered = index, ()
        if index == NO_OFFER:
            self.put(self.kept)
        elif self.offers[index] is TAKE_BACK:
            self.put(self.turn.final)
        else:
            self.offered = self.offers[index][1]
            self.put(with_offer(self.kept, self.offers[index]))

    def _step(self, by: int) -> None:
        """Round the offers, with none between the last and the first."""
        self.offer((self.index + 1 + by) % (len(self.offers) + 1) - 1)

    def take_back_option(self) -> Option:
        return Option(_("take back"), lambda: self.arrange(self.turn.final))

    def view(self) -> TurnView:
        view = self.placing_view(self._status())
        if self.index + 1 == len(self.offers):
            # Translators: beside PLACE, in 5 letters, as is "pick".
            label = _("none")
        else:
            label = _("pick") if self.index == NO_OFFER else f"{self.index + 1}/{len(self.offers)}"
        if self.index != NO_OFFER:
            more = Option(_("keep, pick more"), self.keep)
        elif self.scheme.has_lap:
            more = Option(_("short list"), Show("play.lap.Lap"))
        else:
            more = self.take_back_option()
        view.actions[ROLL] = self.roll_option(self.turn.board.count(None))
        view.actions[NEXT] = Option(label, lambda: self._step(1))
        view.actions[PREVIOUS] = Option("", lambda: self._step(-1))
        view.actions[MORE] = more
        return view

    def _status(self) -> Phrase:
        if None not in self.kept:
            return _("All placed: only STOP is left"), _("Only STOP is left")
        if self.index == NO_OFFER:
            return (_("One group at a time") if self.offers else _("No room"),)
        if self.offers[self.index] is TAKE_BACK:
            return (_("Take all back"),)
        group, dice = self.offers[self.index]
        ways = progress(self.turn.rules, [group], self.turn.board)
        if [(other, len(some)) for other, some in self.offers].count((group, len(dice))) > 1:
            numbers = "+".join([str(die + 1) for die in sorted(dice)])
            ways = [way + " " + _("(die {number})").format(number=numbers) for way in ways]
        if self.scheme.scanning or self.scheme.touch:
            return ways
        return [_("{dice} · hold for more").format(dice=ways[0])] + ways


class ScanOffers(Offers):
    """With one switch, the offers come round by themselves, between ROLL and STOP."""

    def view(self) -> TurnView:
        view = super().view()
        moves = [self.roll_option(self.kept.count(None))] if None in self.kept else []
        moves.append(view.actions[STOP])
        rest = [self.take_back_option()] if self.kept != self.turn.final else []
        rest += [view.actions[action] for action in (HINT, MENU) if action in view.actions]
        for option in moves + rest:
            option.showing(self.offer, NO_OFFER)
        choices, label, keep = [], _("keep these"), self.keep
        for index in range(len(self.offers)):
            choices.append(Option(label, keep).showing(self.offer, index))
            if index % RUN == RUN - 1 and index + 1 < len(self.offers):
                choices += moves
        view.choices = choices + moves + rest
        return view
