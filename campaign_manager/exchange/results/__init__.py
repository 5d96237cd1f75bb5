"""Results from a table, such as the answers to a form: its columns, its dates, and what each row settles."""
