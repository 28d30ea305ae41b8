score =
    .high-card = 分
