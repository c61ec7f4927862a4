"""Number Arcade: three number games for children.

Programs may rely on `game.rules.quiz.QandA` and on the command line. The other modules are
documented for readers of the code, and may change between releases.
"""
