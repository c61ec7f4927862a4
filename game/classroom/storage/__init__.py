"""The files of a class folder and a data folder. Everything here waits for the disk.

Start with `result_store` for the children's games, and `class_files` for the teacher's files.
"""
