"""The files of a class folder and a data folder. Everything here waits for the disk."""
