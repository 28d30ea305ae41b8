"""Language, theme, pace and the like."""

from functools import partial

from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.settings import CHOICES


class SettingsScreen(ChoiceScreen):
    HELP = "help.settings"

    def heading(self) -> str:
        return self.words("ui.do.settings")

    def choices(self) -> list[Choice]:
        words = self.words
        settings = self.app.settings
        language = Choice(
            words("settings.language"), words("settings.language.own"), lambda _: self.switch_language()
        )
        others = [
            Choice(
                words(f"settings.{name}"),
                words(f"settings.{name}.{settings[name]}"),
                partial(self._change, name),
            )
            for name in CHOICES
        ]
        return [language, *others]

    def _change(self, name: str, step: int) -> None:
        self.app.settings.turn(name, step)
        self.app.apply_settings()
