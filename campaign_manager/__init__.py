"""Campaign Manager's core: rules, files, documents and the command line. No Qt."""

__version__ = "0.1.0"
