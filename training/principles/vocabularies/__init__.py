"""For each game: the `CUES` and `KINDS` of move on offer to the miner, and the `DEFAULTS` that it starts from."""
