"""Earlier releases, taken from the git history, to be run against this one."""

import io
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT

FIRST, SECOND = "dff56f7", "72f8b94"


def check_out(commit, folder, *more_parts):
    """Python started in the folder runs that release. Skips the test without the history."""
    parts = ["splitgui", "assets", "translations", *more_parts]
    try:
        archive = subprocess.run(
            ["git", "archive", "--format=zip", commit, *parts], cwd=ROOT, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"this copy has no git history that reaches {commit}")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    where = [sys.executable, "-c", "import splitgui; print(splitgui.__file__)"]
    assert subprocess.check_output(where, cwd=folder).decode().startswith(str(folder))
    return folder
