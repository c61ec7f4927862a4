"""The child's side: saves each result here and in the class folder, and loads their history.

Start with `session`, which is all that the games see. It has three parts: `saver` gets results onto
disks, `follower` keeps up with the teacher's files, and `history` adds up what the player has done.
`flare_gun` tells the teacher of a child who is stuck, before there is any result to save.
"""
