theme =
    .high-card = High Card
