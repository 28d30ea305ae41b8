"""One package a game. `tutor.rules.registry` lists them."""
