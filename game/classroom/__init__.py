"""Pupils, their saved results, and the teacher's report. Nothing here draws.

This package shows how thirty PCs can share a plain folder with no server. The trick is to keep two
kinds of file apart. Children only ever add files, one for each game, so they cannot clash. The
teacher changes a few shared files, and every change goes through one door.

Start with `setup`, which is all that a teacher has set. Then read `sync.session` for the child's
side, and `teacher.class_folder` for the door. Both stand on `storage`, whose files are described in
docs/formats.md.
"""
