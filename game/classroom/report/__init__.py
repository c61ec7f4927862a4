"""The teacher's report: one printable page, and two files for a spreadsheet."""
