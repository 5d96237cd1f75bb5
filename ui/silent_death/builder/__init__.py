"""Silent Death's part of the fleet builder."""

from ui.silent_death.builder.editor import SilentDeathEditor

EDITOR = SilentDeathEditor
