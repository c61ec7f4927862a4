"""What `Number Arcade.exe` and `number-arcade.exe` run."""

import sys
from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    freeze_support()  # A contest starts this same program again for each file.
    sys.exit(main())
