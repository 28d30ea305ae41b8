game =
    .high-card = High Card
