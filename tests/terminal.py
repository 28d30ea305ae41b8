"""Runs a program in a real pseudo-terminal. It needs a POSIX system."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time

KEYS = {
    "enter": "\r", "escape": "\x1b", "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "home": "\x1b[H", "end": "\x1b[F", "f10": "\x1b[21~", "f11": "\x1b[23~", "f12": "\x1b[24~",
}  # fmt: skip
_ESCAPES = re.compile(r"\x1b\[[0-9;?<>=$]*[a-zA-Z]")


class Terminal:
    def __init__(self, command, size=(80, 24), **environment):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.modes = termios.tcgetattr(self.slave)
        self.output = b""
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment
        for name in ("COLUMNS", "LINES"):
            environment.pop(name, None)
        self.since = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=environment,
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    def close(self):
        """Takes the terminal away. It is not the program's controlling terminal, so no SIGHUP is sent."""
        self.since = time.perf_counter()
        silent, writer = os.pipe()
        os.dup2(writer, self.slave)
        os.dup2(silent, self.master)
        os.close(silent)
        os.close(writer)

    def send(self, keys):
        self.output = b""
        self.since = time.perf_counter()
        os.write(self.master, keys.encode())

    def interrupt(self):
        """Ctrl+C, which is a signal until the program asks for it as a key."""
        self.since = time.perf_counter()
        if termios.tcgetattr(self.slave)[3] & termios.ISIG:
            os.killpg(self.process.pid, signal.SIGINT)
        else:
            os.write(self.master, b"\x03")

    def _read(self, seconds):
        ready = bool(select.select([self.master], [], [], seconds)[0])
        if ready:
            self.output += os.read(self.master, 1 << 16)
        return ready

    @property
    def text(self):
        return _ESCAPES.sub("", self.output.decode(errors="replace"))

    def until(self, text, patience=60):
        """Seconds from the start, or the last keys, until a text is drawn."""
        while text not in self.text:
            self.output = self.output[-100_000:]
            if time.perf_counter() - self.since > patience:
                raise TimeoutError(f"{text!r} never came. The screen had: {self.text[-2000:]}")
            self._read(0.1)
        return time.perf_counter() - self.since

    def settled(self, quiet=0.15, patience=0):
        """Seconds until the first and the last drawing before a pause; None if nothing was drawn."""
        times = []
        while self._read(quiet if times else max(quiet, patience)):
            times.append(time.perf_counter() - self.since)
        return (times[0], times[-1]) if times else None

    def ended(self, patience=30):
        while self.process.poll() is None and time.perf_counter() - self.since < patience:
            self._read(0.05)
        self.settled(0.05)
        return self.process.poll()

    @property
    def restored(self):
        return termios.tcgetattr(self.slave) == self.modes

    def left_behind(self, patience=10):
        """The commands of its process group that are still running."""
        deadline = time.perf_counter() + patience
        while True:
            listing = subprocess.run(
                ["ps", "-Ao", "pgid=,stat=,args="], capture_output=True, check=True
            ).stdout
            rows = [row.split(None, 2) for row in listing.decode(errors="replace").splitlines()]
            running = [row[2] for row in rows if row[0] == str(self.process.pid) and "Z" not in row[1]]
            if not running or time.perf_counter() > deadline:
                return running
            time.sleep(0.1)
