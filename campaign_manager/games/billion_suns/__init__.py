"""A Billion Suns: a companion for the table, and a club league."""
