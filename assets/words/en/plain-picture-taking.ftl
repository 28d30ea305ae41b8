set = Play { $cards }: taking { $stake } in this trick would complete your K, Q and J of one suit, which count 50.
