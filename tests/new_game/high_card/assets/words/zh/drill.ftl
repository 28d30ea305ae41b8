theme =
    .high-card = 比大小
