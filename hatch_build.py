"""The build hook that puts the compiled rules and parsers in the wheel. An editable install has none."""

import os
import subprocess
import sys
import tempfile

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Compile(BuildHookInterface):
    folder = None

    def initialize(self, version, build_data):
        if version == "editable":
            return
        self.folder = tempfile.TemporaryDirectory()
        # The source comes first, before any riftlogic that is installed already.
        path = os.pathsep.join(filter(None, [self.root, os.environ.get("PYTHONPATH")]))
        command = [sys.executable, "-B", "-m", "riftlogic.rulebase.shipping", self.folder.name]
        subprocess.run(command, cwd=self.root, env=os.environ | {"PYTHONPATH": path}, check=True)
        build_data["force_include"][self.folder.name] = "riftlogic/data/compiled"

    def finalize(self, version, build_data, artifact_path):
        if self.folder:
            self.folder.cleanup()
