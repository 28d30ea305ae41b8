## Generated questions on 拿画牌.

pile =
    .set = You have the K, Q and J of one suit, which are worth more together than apart.
    .instead = The 50 for a set replaces its 35. It is not added on top.
    .no-set = A set needs the K, Q and J of the same suit, and there is none here.
