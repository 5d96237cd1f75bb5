"""Rows for the club's screens, sheets and `show`.

A person's id is made from their name, so rows hold it in a `_key` field, which is never exported.
"""
