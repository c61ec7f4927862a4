"""A school where everything goes wrong at random: `python -m tools.lab --steps 100000`.

Four PCs play while two teachers do all that a desk can, each from a view that may be stale. Jobs
stall, PCs restart and have wrong clocks, and at any file operation the share can drop, a file can
seem missing, a conflict copy can appear, or the other teacher can get in first.

The real sessions and desks work on real files. Only the threads are replaced, so that the seed
decides which job runs next. Start with `week`, and then read `inspector` for what must hold.
"""
