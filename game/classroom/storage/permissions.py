"""Lets every login of a class use what one of them makes in the class folder.

Windows hands a folder's permissions down by itself. POSIX goes by the maker's umask and group,
so the first child to save would lock out the others and the teacher.
"""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

# Not the sticky bit, which would stop the teacher deleting in a folder that a child made.
_FOLDER_BITS = stat.S_ISGID | 0o777
_FILE_BITS = 0o644  # Only its maker ever writes into a file, unless it is the lock.
_LOCK_BITS = 0o666


def inherit_permissions(path: Path, *, others_write: bool = False) -> None:
    """Give a file or folder the group and permissions of the folder that it is in, if we may."""
    if sys.platform == "win32":
        return
    with suppress(OSError):  # It is another login's, or the share sets permissions itself.
        parent = path.parent.stat()
        # A link left in a shared folder must not open up the private file that it points to.
        handle = os.open(path, os.O_RDONLY | os.O_NOFOLLOW)
        try:
            with suppress(OSError):  # Only a member may give a file to a group.
                os.fchown(handle, -1, parent.st_gid)
            file_bits = _LOCK_BITS if others_write else _FILE_BITS
            bits = _FOLDER_BITS if path.is_dir() else file_bits
            os.fchmod(handle, (parent.st_mode | stat.S_IRWXU) & bits)
        finally:
            os.close(handle)
