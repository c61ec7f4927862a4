"""Who is in a class: their names, the roster, and reading the lists that schools export.

Start with `roster`, which decides whose each result is.
"""
