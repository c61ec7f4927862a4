"""Everything that a teacher can change, each as one function that touches no disk.

A change edits a `Draft`, and returns what to tell the teacher. The draft is its last argument, so
`partial(rename_pupil, jo, "Jo Lee")` is a change that is ready for the door.

The teacher chose a pupil or a class from a screen that may be minutes old. So a change first finds
it again in the draft, by its id, and raises `InputError` if another desk has removed it.
"""
