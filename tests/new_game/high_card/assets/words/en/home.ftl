about =
    .high-card = The highest card takes the trick. 3 players.
