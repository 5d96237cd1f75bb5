"""Bellum Astralis: space empires against each other and the bugs, on a map."""
