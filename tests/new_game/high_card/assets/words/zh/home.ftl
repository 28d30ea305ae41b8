about =
    .high-card = 谁的牌大谁收。3 人。
