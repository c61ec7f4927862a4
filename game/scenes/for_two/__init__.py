"""The way in to games for two: their own hall, and their instructions."""
