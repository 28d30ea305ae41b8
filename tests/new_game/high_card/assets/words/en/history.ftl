score =
    .high-card = Points
