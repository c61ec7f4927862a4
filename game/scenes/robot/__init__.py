"""Robot plays: self-play in the window."""
