"""Programs for developers. Run each from the top folder, as `python -m tools.NAME`."""
