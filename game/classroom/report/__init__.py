"""The teacher's report: a page about the class, papers for each pupil, and spreadsheets."""
