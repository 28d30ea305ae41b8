game =
    .high-card = 比大小
