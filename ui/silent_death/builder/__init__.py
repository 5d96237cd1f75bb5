"""Silent Death's part of the fleet builder."""
