"""Saving a deal as a record file."""

from pathlib import Path

from tutor.activities.menus.files import RECORD_SUFFIX, FileChooser, dated_name
from tutor.rules.deal import Deal
from tutor.rules.files import write_record
from tutor.ui.screens.files import FileScreen
from tutor.ui.shell import Shell


def saving(app: Shell, deal: Deal, time: float | None = None) -> FileScreen:
    def save(path: Path) -> None:
        write_record(deal, path)
        app.tell(app.words("profiles.exported", path=str(path)))

    name = dated_name(deal.game.name, time or app.store.clock(), RECORD_SUFFIX)
    return FileScreen("history.do.save", FileChooser(app.store, "save", name, RECORD_SUFFIX), save)
