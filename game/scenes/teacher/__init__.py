"""The teacher's screen, which the children's menu does not reach. It is in English only."""
