"""The Silent Death league, after Ichabod's league rules. An unofficial aid."""
