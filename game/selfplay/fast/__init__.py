"""The NumPy engines."""
