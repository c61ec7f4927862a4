"""The star map, and what hangs from it: the prizes, a planet's facts, and the best scores."""
