"""Between turns: whose turn it is, what the last one made, and every total."""

from ... import memory
from ...players import MOST_PLAYERS, bot_level, recounted
from ...views import (
    GROUP,
    KEY,
    MENU,
    MORE,
    NEXT,
    PREVIOUS,
    ROLL,
    Option,
    Phrase,
    ScoresView,
    TurnView,
)
from ...words import _, ngettext
from ..screen import Context, Open, Screen, Show, Step, need_in_words

# A computer player waits longer when someone may want the menu first.
BOT_WAIT_MS, LONG_BOT_WAIT_MS, LONG_BOT_WAIT_SCANS = 1200, 4000, 4


class Scores(Screen):
    """What this screen shares with the winner's."""

    @property
    def names_undo(self) -> bool:
        """A phone has a button for it instead."""
        return self.state.can_undo and not self.scheme.touch

    def scores_view(self) -> ScoresView:
        view, state = ScoresView(), self.state
        self.describe_game(view, _("menu, undo") if self.names_undo else "")
        view.order, view.started = list(range(len(view.names))), state.started
        if len(view.names) == 1:
            memory.load("scorekeeper.screens.play.alone")
            from .alone import compared

            view.note, view.remarks = view.standing[0], compared(self.context)
            view.thinking = bool(self.context.advisor.jobs)
        return view


class Ready(Scores):
    waits_for_holds = True
    _bot_wait_ms = 0

    def enter(self) -> None:
        state, game = self.state, self.state.game
        if not state.bot_level(game.player):
            self._bot_wait_ms = 0
        elif state.started and not state.can_undo:
            self._bot_wait_ms = BOT_WAIT_MS
        elif self.scheme.scanning:
            self._bot_wait_ms = LONG_BOT_WAIT_SCANS * state.preferences.scan_ms
        else:
            self._bot_wait_ms = LONG_BOT_WAIT_MS
        self._need = ""
        if game.last_round:
            memory.load("rules.reach")
            from rules.reach import highest_turn

            reachable = state.setup.mode == "pad" or game.needed <= highest_turn(game.rules)
            self._need = need_in_words(game.needed, reachable)

    def tick(self) -> Step | None:
        return self._roll() if 0 < self._bot_wait_ms <= self.age else None

    def _roll(self) -> Step:
        before = TurnView()
        self.describe_game(before)
        before.need, before.turn = self._need, self.context.moves.roll()
        return Show("animations.Tumble", before)

    def view(self) -> ScoresView:
        view, state = self.scores_view(), self.state
        view.need, view.last_turn = self._need, self._last_turn()
        view.note = view.note or _("Round {number}").format(number=state.game.round)
        actions, short = view.actions, "" if self.names_undo else None  # the undo takes PLACE's room
        actions[ROLL] = Option("ROLL 7", self._roll, "7")
        # Translators: what the groups are worth, in about 6 letters.
        actions[NEXT] = Option(_("values"), Open("menus.help.Values"), short)
        if self._bot_wait_ms:
            actions[ROLL].hurries = True
            actions[NEXT] = Option(_("faster"), self._roll, short, hurries=True)
        elif state.setup.mode == "pad":
            # Translators: "go" is short for it, beside ROLL.
            actions[ROLL] = Option(_("enter a turn"), Show("play.pad.Pad"), _("go"))
            actions[GROUP] = actions[KEY] = Option("", lambda group: Show("play.pad.Pad", group))
        view.choices = [actions[ROLL], actions[MENU], actions[NEXT]]  # the undo comes round sooner
        return view

    def _last_turn(self) -> Phrase:
        last = self.state.last_turn
        if last is None:
            return ()
        if last.lost:
            ways = _("{name} lost {points} to jail"), _("Jail took {points}")
        elif last.jailed:
            ways = _("{name} went to jail"), _("Last turn: jail")
        else:
            ways = _("{name} banked {points}"), _("Last turn: +{points}")
        name, points = self.state.names[last.seat], last.lost or last.points
        return [way.format(name=name, points=points) for way in ways] + [f"+{last.points}"]


class Welcome(Ready):
    """The first screen of a new game: the aim and the danger, and who plays."""

    def __init__(self, context: Context, left_out: list[str] | None = None) -> None:
        """`left_out` has bots to bring back as the number of players goes round."""
        super().__init__(context)
        self._left_out = left_out or []

    def view(self) -> ScoresView:
        view, scheme = super().view(), self.scheme
        count = len(view.names)
        view.note = ngettext("{count} player", "{count} players", count).format(count=count)
        view.order = [(view.seat + later) % count for later in range(count)]
        # Translators: two lines. GO, TO and JAIL are printed on the box.
        view.text = _("Match dice to score. STOP before you roll GO TO JAIL.")
        if self.state.setup.mode == "pad":
            view.text = _("Roll your own dice, and this keeps the score.")
        if not (self._bot_wait_ms and any(self.state.series)):  # in a rematch, PLACE hurries the bot
            if self._fewest() < MOST_PLAYERS:
                view.actions[NEXT] = Option(_("+player"), lambda: self._resize(1))
                view.actions[PREVIOUS] = Option("", lambda: self._resize(-1))
            view.choices = [view.actions[ROLL], view.actions[MENU], view.actions[NEXT]]
        if scheme.has_name_lists:
            view.actions[MORE] = Option(_("names"), Open("setup.who_plays.WhoPlays"))
        if scheme.scanning:
            view.remarks = [(_("Press when your choice shows"),)]
        elif scheme.has_name_lists and not (scheme.one_button or scheme.touch):
            hold = _("Hold the knob for names") if scheme.has_knob else _("Hold PLACE for names")
            view.remarks = [(hold,)]
        return view

    def _fewest(self) -> int:
        """The smallest table that drops nobody's name."""
        fewest = 1
        for seat, player in enumerate(self.state.setup.players):
            if not (bot_level(player) or player[0] == "P" and player[1:].isdigit()):
                fewest = seat + 1
        return fewest

    def _resize(self, by: int) -> Step:
        setup, fewest = self.state.setup.copy(), self._fewest()
        setup.players, left_out = recounted(setup.players, self._left_out, by)
        while len(setup.players) < fewest:
            setup.players, left_out = recounted(setup.players, left_out, by)
        setup.first = 0
        memory.load("scorekeeper.state.seating")
        from ...state.seating import new_game

        new_game(self.state, setup, asked=False)
        return Show("play.ready.Welcome", left_out)
