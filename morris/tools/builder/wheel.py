"""Puts the built site into the wheel, so that `morris serve` needs neither Node nor a network."""

import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.site = TemporaryDirectory()
        if version == "editable":  # `serve` then builds from the checkout.
            return
        command = [sys.executable, "build.py", "--out", self.site.name]
        if subprocess.run(command, cwd=self.root).returncode:
            sys.exit("The site could not be built; the cause is above.")
        build_data["force_include"][self.site.name] = "morris/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.site.cleanup()
