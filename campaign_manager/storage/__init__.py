"""Files on disk: the campaign file, its backups, and the user's data folder."""
