"""What a window's buttons and menus ask of the workspace, which owns the windows."""

from PySide6.QtCore import QObject, Signal


class Requests(QObject):
    new_campaign = Signal(object)  # a Prefill, or None
    new_club = Signal(object)  # the Paths of its first seasons, or of folders of them
    join_club = Signal()
    choose_file = Signal()
    open_file = Signal(object)  # its Path
    open_demo = Signal(str)  # the game's key
    build_fleets = Signal(object)  # the Path of a fleet or a pack to take in, or None
    work_in_builder = Signal(object)  # a function to call with the builder's page
    save_copy = Signal()
    restore = Signal()
    your_name = Signal()
    named = Signal(str)  # the scorekeeper's name, or nothing
    palette = Signal()
    second_window = Signal()
    close_page = Signal()
    quit = Signal()
