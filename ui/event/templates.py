"""Keeping an event's set-up as a template, and using one."""

from pathlib import Path

from PySide6.QtWidgets import (
    QFileDialog,
    QWidget,
)

from campaign_manager.exchange.templates import TEMPLATE_SUFFIX, read_template, write_template
from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.setup import Name
from campaign_manager.games.event.state import Event
from campaign_manager.games.event.templates import TEMPLATE_KINDS, template_of
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action
from ui.shell import file_dialogs
from ui.shell.preferences import PreferenceFile
from ui.shell.session import Prefill, Session


def choose_template(parent: QWidget | None) -> list[Action]:
    """The actions of the file that the user picks, or none. It may raise UserError."""
    folder, kinds = str(file_dialogs.usual_folder(PreferenceFile())), f"Templates (*{TEMPLATE_SUFFIX})"
    chosen, _ = QFileDialog.getOpenFileName(parent, "Choose a template", folder, kinds)
    return read_template(Path(chosen), TEMPLATE_KINDS) if chosen else []


def save_template(session: Session[Event]) -> None:
    assert session.window
    name = f"{session.state.name} template"
    if path := file_dialogs.file_to_save(
        session.window, "Save the set-up as a template", name, TEMPLATE_SUFFIX
    ):
        try:
            write_template(template_of(session.state), path)
        except UserError as error:
            session.notify(str(error), "bad")
        else:
            session.notify(
                f"Saved {path.name}. It holds the settings and the builder's pack, and no players."
            )


def use_template(session: Session[Event]) -> None:
    try:
        if actions := choose_template(session.window):
            session.record(*actions, label="A template is used")
    except UserError as error:
        session.notify(str(error), "bad")


def next_event(session: Session[Event]) -> None:
    set_up = template_of(session.state)
    session.new_campaign(Prefill("", lambda name: [Name(name), do.DrawLots(), *set_up]))
