"""Installs what the tests need: Python packages in .venv, Node packages, and a browser."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

from morris.tools import ToolError
from morris.tools.builder.checkout import ROOT
from morris.tools.builder.node import install_packages
from tests.browser.chromium import find_chromium

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
INSTALLED = VENV / "installed.txt"
NO_BROWSER = (
    "No browser could be installed. Install Chromium or Chrome, or set MORRIS_BROWSER to its path."
)


def set_up(*, browser):
    install_packages(for_tests=True)
    with ThreadPoolExecutor() as background:
        from_debian = background.submit(_install_debians_chromium) if browser else None
        _install_python_packages()
    if from_debian and not from_debian.result():
        _run([PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"], NO_BROWSER)


def _install_python_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = [
        *project["dependency-groups"]["test"],
        *project["project"]["optional-dependencies"]["solver"],
    ]
    # A virtual environment breaks when its Python changes or its folder moves.
    stamp = "\n".join([sys.version, str(VENV), *wanted])
    if PYTHON.exists() and INSTALLED.exists() and INSTALLED.read_text(encoding="utf-8") == stamp:
        return
    print(f"Installing the test tools in {VENV}", flush=True)
    _run(
        [sys.executable, "-m", "venv", VENV],
        "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
    )
    _run(
        [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted],
        "pip could not install the test tools. Check the network, and try again.",
    )
    INSTALLED.write_text(stamp, encoding="utf-8")


def _install_debians_chromium():
    """Whether there is a browser now. Only root on Debian, as in a container, gets it from apt."""
    if not find_chromium() and _is_root_on_debian():
        print("Installing Chromium with apt-get", flush=True)
        quiet = {
            "stdout": subprocess.DEVNULL,
            "env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
        }
        subprocess.run(["apt-get", "update"], **quiet)
        packages = ["chromium-headless-shell", "fonts-dejavu-core"]
        subprocess.run(["apt-get", "install", "-y", "--no-install-recommends", *packages], **quiet)
    return bool(find_chromium())


def _is_root_on_debian():
    if sys.platform != "linux" or os.geteuid() or not shutil.which("apt-get"):
        return False
    return platform.freedesktop_os_release()["ID"] == "debian"


def _run(command, advice):
    if subprocess.run(command).returncode:
        raise ToolError(advice)
