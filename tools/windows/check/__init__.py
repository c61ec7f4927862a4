"""Tries out the built zip under Wine, as a school would use it."""
