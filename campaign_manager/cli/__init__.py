"""The command line. It drives the same core as the window, for scripts, bots and checks."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from campaign_manager import __version__
from campaign_manager.cli import (
    actions,
    club,
    demo,
    digest,
    export,
    fleet,
    importing,
    invite,
    merge,
    new,
    odds,
    printing,
    publish,
    record,
    restore,
    screenshot,
    serve,
    settle,
    show,
    verify,
)
from campaign_manager.cli.common import Command, Window, complain
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import UserError
from campaign_manager.storage.error_log import log_error
from campaign_manager.storage.file import Unreadable

COMMANDS: dict[str, Command] = {
    "demo": demo,
    "new": new,
    "record": record,
    "actions": actions,
    "show": show,
    "print": printing,
    "screenshot": screenshot,
    "import": importing,
    "export": export,
    "publish": publish,
    "digest": digest,
    "serve": serve,
    "invite": invite,
    "settle": settle,
    "merge": merge,
    "verify": verify,
    "restore": restore,
    "club": club,
    "fleet": fleet,
    "odds": odds,
}


def run(words: Sequence[str], window: Window) -> int:
    """0 when done, 1 when the rules refuse, 2 for wrong usage or an unreadable file."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        given = _parser().parse_args(words, argparse.Namespace(window=window))
        status = COMMANDS[given.command].run(given)
        sys.stdout.flush()
        if file := getattr(given, "file", None):
            restore.warn_of_missing_work(file)
        return status
    except SystemExit as stop:
        return int(stop.code or 0)
    except UserError as error:
        complain(f"{error}{restore.offer(error) if isinstance(error, Unreadable) else ''}")
        return 1 if isinstance(error, Refused) else 2
    except BrokenPipeError:
        # Whoever was reading, such as `head`, has had enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        complain("Interrupted. Nothing was half written.")
        return 130
    except Exception as error:
        log = log_error(error)
        complain(f"Something unexpected went wrong: {error!r}.{f' The details are in {log}.' if log else ''}")
        return 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="campaign-manager",
        usage="campaign-manager [FILE | COMMAND ...]",
        description="With no command, the window opens, on FILE if one is given.",
    )
    parser.add_argument("--version", action="version", version=f"Campaign Manager {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", prog=parser.prog)
    for name, command in COMMANDS.items():
        command.declare(commands.add_parser(name, help=command.__doc__, description=command.__doc__))
    return parser
