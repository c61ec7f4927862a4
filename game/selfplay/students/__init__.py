"""Students' own files: how to run somebody else's code, and explain what goes wrong in it.

A file may crash, loop for ever or change anything in Python. So it always runs in a process of its
own, which is a second Python that the first can question and, if need be, end.

Read `program.py` first, then `process.py` and `seat.py`, the two ends of the conversation:

    the command, or the window          the file's own process
    StudentProcess  -- a question -->   Seat  -->  StudentGuesser or StudentThrower  -->  the file
                    <-- an answer --
"""
