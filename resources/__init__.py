"""Starter packs, fonts and icons that ship with the app."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent
