"""What a teacher is told to do about a list that was read wrongly.

Each piece names a part of the desk's preview. The command line puts its own words in their place.
"""

PICK_COLUMNS = "click the Column button over each part of the name"
PICK_SHEET = "press Sheet to pick one"
CHOOSE_ENCODING = "press Letters until the names look right"
KEEP_VALUES = "click a value in that column to keep only its rows"
