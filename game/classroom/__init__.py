"""Pupils, saved results and the report. Nothing here draws.

`sync` is the child's side, and never waits for a disk. `teacher` is the teacher's side. Both
stand on `storage`, whose files are described in docs/formats.md.
"""
