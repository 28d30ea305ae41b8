next = Next game
previous = Previous game
