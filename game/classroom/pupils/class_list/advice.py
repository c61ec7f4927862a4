"""What a teacher is told to do about a list that was read wrongly.

Each piece names a part of the desk's preview. The command line puts its own words in their place.
"""

from game.message import Message

# Translators: this and the next three are the {advice} that ends a remark on a class list.
PICK_COLUMNS = Message("click the Column button over each part of the name")
PICK_SHEET = Message("press Sheet to pick one")
CHOOSE_ENCODING = Message("press Letters until the names look right")
KEEP_VALUES = Message("click a value in that column to keep only its rows")
