"""Silent Death's part of the fleet builder."""

from campaign_manager import lazy_call

EDITOR = lazy_call("ui.silent_death.builder.editor:SilentDeathEditor")
