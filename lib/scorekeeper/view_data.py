"""A view as plain data, for the page and the simulator. A board never loads this."""

from rules.hints import Any

from .views import EntryView, GameView, ListView, Message, ScoresView, TurnView, View


def as_data(view: View) -> dict[str, Any]:
    """The view as JSON can hold it, with the label of each action."""
    data: dict[str, Any] = {}
    for kind in (View, GameView, TurnView, ScoresView, ListView, Message, EntryView):
        if isinstance(view, kind):
            data.update(kind.__dict__)
    data.update(view.__dict__)
    data = {name: value for name, value in data.items() if name[0] != "_"}
    for name in ("buttons", "choices", "every_page", "paint", "rules", "sheet", "turn"):
        data.pop(name, None)
    data["actions"] = {action: option.label for action, option in view.actions.items()}
    if isinstance(view, ListView):
        data["rows"] = [
            {"label": row.label, "value": row.value, "closes": row.closes, "opens": row.opens}
            for row in view.rows
        ]
    return data
