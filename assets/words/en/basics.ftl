## The opening course's own rules. Those of tricks and trumps are in tricks.ftl.

suits = The pack and its four suits

ranks = The usual order of ranks

hand = Dealing, and your hand

games = Choosing a game
