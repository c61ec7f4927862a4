"""What every game for two is shown with: a desk for each player, and one ending for both.

Start with `scene`.
"""
