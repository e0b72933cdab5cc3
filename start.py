"""Install Gamemaster into .venv, the first time, and run it. It needs nothing but Python.

python start.py            the bot in Discord if DISCORD_TOKEN is set, otherwise the demo
python start.py test       the tests; more arguments go to pytest
python start.py setup      put the bot in your server; or any other `gamemaster` command

Everything runs in this file's folder, which is where `.env` and the database are.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def succeeds(*command: str, quietly: bool = False) -> bool:
    try:
        return subprocess.run(command, capture_output=quietly).returncode == 0
    except OSError:
        return False


def install(target: str) -> None:
    """Does nothing if these same versions were installed from this same folder."""
    recipe = b"".join(
        (ROOT / name).read_bytes() for name in ("requirements.lock", "pyproject.toml")
    )
    stamp = VENV / ("installed-" + hashlib.sha256(recipe + bytes(ROOT)).hexdigest()[:16])
    usable = succeeds(PYTHON, "-c", "import sys; assert sys.version_info >= (3, 11)", quietly=True)
    if usable and stamp.exists() and target in stamp.read_text().split():
        return
    print("Installing into .venv… / .venv にインストールしています…", flush=True)
    has_pip = usable and succeeds(PYTHON, "-m", "pip", "--version", quietly=True)
    afresh = [] if usable else ["--clear"]
    if not has_pip and not succeeds(sys.executable, "-m", "venv", *afresh, str(VENV)):
        sys.exit(
            "Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv\n"
            ".venv を作成できませんでした。Debian や Ubuntu では上のコマンドを実行してください。"
        )
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, "--constraint", "requirements.lock", "--editable", target):
        sys.exit(
            "The install failed; pip says why above. Check the connection, and run this again.\n"
            "インストールに失敗しました。上の表示と接続を確認して、もう一度実行してください。"
        )
    installed = stamp.read_text() if stamp.exists() else ""
    for old in VENV.glob("installed-*"):
        old.unlink()
    stamp.write_text(f"{installed} . {target}")


def hand_over(*arguments: str) -> None:
    """Signals must reach the bot, so that it can stop cleanly."""
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # The console sends Ctrl+C to both of us.
    sys.exit(subprocess.call([PYTHON, *arguments]))


def main(arguments: "list[str]") -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # Not every console has Japanese.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Gamemaster needs Python 3.11 or later. / Python 3.11 以降が必要です。")
    os.chdir(ROOT)
    if arguments[:1] == ["test"]:
        install(".[dev]")
        # Many tests wait on a bot's process, so even two cores keep four workers busy. Each file
        # goes to one worker, since its tests share that process.
        hand_over("-m", "pytest", "--numprocesses=4", "--dist=loadfile", *arguments[1:])
    else:
        install(".")
        has_command = arguments and not arguments[0].startswith("-")
        if arguments[:1] == ["--lang"] and arguments[2:] and not arguments[2].startswith("-"):
            has_command, arguments = True, arguments[2:] + arguments[:2]
        hand_over("-m", "bot" if has_command else "bot.cli.start", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
