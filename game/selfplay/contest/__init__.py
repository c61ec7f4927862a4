"""A contest between a class's files: how to compare programs fairly.

Read it in the order that it happens. `entrants.py` finds each student's file, `play.py` plays and
ranks them, and `ranking.py` and `chart.py` show who won.
"""
