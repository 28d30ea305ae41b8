"""Ships lessons/ and assets/ inside the package, and compiles the hot modules where that is possible."""

import re
import sys
import tempfile
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

DATA = {"tutor.lessons": "lessons", "tutor.assets": "assets"}
BUILD_FAULTS = (CCompilerError, ExecError, PlatformError, OSError)


def warn_plain(error: BaseException) -> None:
    print(f"Installing as plain Python, because compiling failed: {error}", file=sys.stderr)


class OptionalBuild(build_ext):
    """Compiled modules share one library, so either all of them ship or none does."""

    def run(self) -> None:
        try:
            super().run()
        except BUILD_FAULTS as error:
            warn_plain(error)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def extensions(scratch: str) -> list:
    # An editable install stays plain Python: a stale binary would hide every edit.
    if "bdist_wheel" not in sys.argv:
        return []
    from mypyc.build import mypycify

    # A module is hot when it computes with native integers.
    hot = [
        path.as_posix()
        for path in sorted(Path("tutor").rglob("*.py"))
        if re.search(r"from mypy_extensions import .*i64", path.read_text(encoding="utf-8"))
    ]
    # Only the build's own packages are installed here; CI checks the types in full.
    lenient = [
        "--config-file=",
        f"--cache-dir={scratch}",
        "--follow-imports=silent",
        "--ignore-missing-imports",
    ]
    try:
        return mypycify(
            [*lenient, *hot], opt_level="3", debug_level="0", group_name="tutor.compiled", target_dir=scratch
        )
    except (*BUILD_FAULTS, SystemExit) as error:  # mypyc looks for the compiler here, and exits if it fails
        warn_plain(error)
        return []


# A fresh build folder each time, so that a deleted lesson cannot linger in the next wheel.
with tempfile.TemporaryDirectory() as scratch:
    setup(
        packages=[*find_packages(include=["tutor*"]), *DATA],
        package_dir={"tutor": "tutor", **DATA},
        package_data={name: ["**/*"] for name in DATA},
        include_package_data=False,
        ext_modules=extensions(scratch),
        cmdclass={"build_ext": OptionalBuild},
        options={"build": {"build_base": scratch}},
    )
