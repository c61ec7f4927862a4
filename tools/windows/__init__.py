"""Builds the portable Windows folder, and tries it out. See docs/windows.md."""
