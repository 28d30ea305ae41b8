## Help at a real table.

help = For when you are playing with real cards. Everything entered here is saved as you go.

resume = Go on with your deal
    .about = Back to the real deal that you were entering, just as you left it.

position = What should I play?
    .about = Enter your hand and what is on the table, now or as it was. The coach shows your legal moves, and says which is best and why. Then go on entering the others' plays as they come.
    .ask = Start with your hand, and fill in what you know. Seat 1 is on your left, and the rest go clockwise.
    .help =
        Enter or a click fills in a row, and ← → change a value. You can also just start typing cards or a number on its row.
        Give every hand as it is now, without the cards that lie on the table. The more you remember of the cards played, the better the advice.

referee = Who takes this trick?
    .about = Enter the cards of one trick, in any game but Fifty-One. The referee says who takes it, and why each other card lost.
    .ask = Enter the cards in the order in which they were played. Player 1 led.
    .help =
        Enter or a click fills in a row, and ← → change a value. The ruling appears as soon as the trick is complete.
        The referee cannot see the hands, so it trusts that whoever did not follow suit could not.

tally = Keep score at 打三家
    .about = Enter who goes out, in order. It keeps everyone's marks (条), and says who gets this one, who is dealt to first and who owes tribute.

following-help =
    Enter every move as it happens, your own included: type the cards and press Enter, or pick them from the pack with the arrows or the mouse. The pack shows only cards that the player could be holding.
    When a card comes to light, you are asked for it. On your turn the coach advises you, from what your seat can know. u takes back the last entry.

pick = Type, or pick a card:
over = The deal is over, and is kept in the history.
forgotten = Played cards that you did not list ({ $count }) are counted among those still out.
assumed = The coach does not know who took the scoring cards that have gone, and weighs only those entered or still to come.

do =
    .ask = Ask the coach
    .skip = I didn't see
    .forgot = Played without calling
    .stop = The last player has 51

ask =
    .move = What did { $seat } play?
    .give = Which card did { $seat } give back?
    .lead = Whom did { $seat } name to lead?
    .shoulder = Did { $seat } take the mark?
    .swap = What did { $seat } do? For a swap, give the card laid down and the one taken.
    .drew = Which card did { $seat } draw?
    .top = Which card now shows on the stock?
    .took-up = You took up cards that were never entered ({ $count }). Which are they?
    .turned = Which five cards turned up?
    .laid = Which cards did { $seat } lay down? Not yet known: { $count }.
    .showed = What did { $seat } show? Not yet known: { $count }.
    .stopped = Which cards make { OWN($seat) } 51? Not yet known: { $count }.

wrong =
    .seen = It cannot be { $card }, which is somewhere else or is not in this pack. If an earlier entry was wrong, undo it.
    .count = New cards wanted: { $wanted }. You gave { $count }.
    .unfit = { $cards } does not fit what has been entered. { $cause }
    .no-stop = That hand is worth { $total }, not 51, so { $seat } cannot stop the deal.
