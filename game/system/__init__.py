"""The plumbing that any program needs: files, settings, errors and background jobs.

Nothing here knows about games or children. `jobs` is the one to read: it shows how slow work can
leave the main thread without a single lock.
"""
