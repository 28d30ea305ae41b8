"""Saving a deal as a record file."""

from datetime import datetime
from pathlib import Path

from tutor.rules.deal import Deal
from tutor.rules.files import write_record
from tutor.ui.screens.files import FileScreen
from tutor.ui.shell import Shell

SUFFIX = ".toml"


def saving(app: Shell, deal: Deal, time: float | None = None) -> FileScreen:
    def save(path: Path) -> None:
        write_record(deal, path)
        app.tell(app.words("profiles.exported", path=str(path)))

    name = f"{deal.game.name}-{datetime.fromtimestamp(time or app.store.clock()):%Y%m%d-%H%M}{SUFFIX}"
    return FileScreen("history.do.save", "save", save, name, SUFFIX)
