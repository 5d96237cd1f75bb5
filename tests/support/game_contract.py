"""An import-linter contract that reads the list of games, so that a new game needs no edit here."""

from importlinter import Contract, ContractCheck, output

from campaign_manager.games import GAMES

_FOLDERS = {key.replace("-", "_") for key in GAMES}


def game_of(module):
    """The game whose folder, in any layer, holds the module. Nothing for a shared one."""
    return next((part for part in module.split(".") if part in _FOLDERS), "")


class GamesStayApart(Contract):
    """Shared modules import no game, so no chain of imports can lead from one game to another either."""

    def check(self, graph, verbose):
        strays = [
            f"{importer} -> {module}"
            for module in sorted(filter(game_of, graph.modules))
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if game_of(importer) != game_of(module)
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
