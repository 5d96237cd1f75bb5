"""The pickers for players and battles that the league's forms share."""

from collections.abc import Iterable
from typing import Any

from campaign_manager.games.silent_death.state import Battle, League, Status
from ui.shell.action_form import ActionForm
from ui.widgets.fields import Picker, by_name


def add_player(form: ActionForm[League, Any], label: str = "Player", field: str = "player") -> Picker:
    return form.add_picker(field, label, player_choices(form.state, getattr(form.draft, field)))


def add_battle(form: ActionForm[League, Any], *statuses: Status) -> Picker:
    """Add a picker of the unplayed battles that have one of these statuses. Its value is a battle's code."""
    league, named = form.state, form.draft.battle
    battles = (battle for battle in league.unplayed.values() if battle.status in statuses)
    code = league.battles[named].code if named in league.battles else named
    choices = battle_choices(league, battles)
    return form.add_picker("battle", "Battle", choices, value=code, placeholder="Its code, or a player")


def chosen_battle(league: League, picker: Picker) -> Battle | None:
    return next((battle for battle in league.unplayed.values() if battle.code == picker.value()), None)


def offer_fought_battles(form: ActionForm[League, Any], picker: Picker, player: Picker) -> None:
    """Keep the chosen player's finished battles on offer, with the draft's or the latest chosen."""
    league = form.state

    def offer() -> None:
        chosen = league.players.get(player.value())
        battles = [battle for battle in reversed(chosen.battles) if battle.outcome] if chosen else []
        picker.set_choices(battle_choices(league, battles))
        picker.set_value(battles[0].code if battles else "")

    form.follow(offer, player)
    if form.draft.battle in league.battles:
        picker.set_value(league.battles[form.draft.battle].code)


def player_choices(league: League, also: str = "") -> list[tuple[str, str]]:
    """Those still playing, by name."""
    players = (player for player in league.players.values() if not player.withdrawn or player.id == also)
    return by_name(players)


def battle_choices(league: League, battles: Iterable[Battle]) -> list[tuple[str, str]]:
    return [(battle.code, f"{battle.code}  {league.in_brief(battle)}") for battle in battles]
