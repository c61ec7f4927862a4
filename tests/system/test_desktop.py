"""Opening a file on each system, with that system's own call replaced."""

import os
import subprocess
import sys
import webbrowser
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.system.desktop import open_with_desktop

REPORT = Path("Hélène B", "report.html")


@pytest.mark.parametrize("error", [None, FileNotFoundError()])
def test_windows_gets_the_path_itself(monkeypatch, error):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "startfile", Mock(side_effect=error), raising=False)
    assert open_with_desktop(REPORT) == (error is None)
    os.startfile.assert_called_once_with(Path.cwd() / REPORT)


@pytest.mark.parametrize("status", [0, 1])
def test_macos_uses_its_open_command(monkeypatch, status):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", Mock(return_value=Mock(returncode=status)))
    assert open_with_desktop(REPORT.parent) == (status == 0)
    subprocess.run.assert_called_once_with(["open", Path.cwd() / REPORT.parent])


@pytest.mark.parametrize("opened", [True, False])
def test_linux_gets_a_url(monkeypatch, opened):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(webbrowser, "open", Mock(return_value=opened))
    assert open_with_desktop(REPORT) == opened
    url = f"{Path.cwd().as_uri()}/H%C3%A9l%C3%A8ne%20B/report.html"
    webbrowser.open.assert_called_once_with(url)
