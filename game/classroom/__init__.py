"""Players, saved results, practice, class lists and the report. Nothing here draws.

`session` is the child's side and never waits on a disk. `teacher` is the teacher's side and
does. Both stand on the stored formats, which docs/files.md describes.
"""
