from tests.benchmarks.bench import Bench

NOT_FOR_A_WINDOW = (
    "reportlab",
    "rich",
    "python_calamine",
    "campaign_manager.cli",
    "campaign_manager.exchange",
    "campaign_manager.club",
    "campaign_manager.clubs",
    "campaign_manager.games.silent_death.editing",
    "hashlib",
    "openskill",
    "markdown_it",
    "ui.help",
)


def test_opening_a_season_in_the_window_imports_no_printer_parser_or_spreadsheet_reader(tmp_path):
    bench = Bench(tmp_path, runs=1, large=False)
    _, imported = bench.probe("launch", bench.season())
    assert "ui.silent_death.game_night" in imported
    assert [name for name in NOT_FOR_A_WINDOW if name in imported] == []
