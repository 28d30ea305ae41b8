"""For each game: the miner's `CUES` and `KINDS` of move, and the `DEFAULTS` that it starts from."""
