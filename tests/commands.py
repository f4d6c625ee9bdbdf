import shlex
import subprocess
import sys


def python_command(*arguments):
    """Return a command line for this Python, quoted as this system reads it."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([sys.executable, *arguments])
