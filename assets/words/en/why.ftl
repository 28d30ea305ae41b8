heading = Why did that happen?
opening = Opening
trick = Trick { $number }
circuit = Circuit { $number }
last-deal = Last deal: { $name }
now = Now
turn = It is { OWN($seat) } turn.
close = Back to the table
