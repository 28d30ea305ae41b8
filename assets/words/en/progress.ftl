## The progress screen and today's set.

overview = Overview
ratings = Drill ratings
empty = Nothing to show yet. Your answers in lessons, quizzes and drills will be charted here.
totals = Answers: { $asked }, of which { $share }% right.
accuracy = Right answers, by day of practice
weakest = Weakest skills (w practises them)
none-weak = None of the skills that you have tried is weak.
practise = Practise the weakest
rating = { $theme }: { $rating }
no-ratings = Each drill theme gets a rating once you have tried it.
exam = Best exam mark: { $best }%
help =
    Mastery rises as you answer rightly and still remember days later, and fades if a skill is left alone. A dash is a skill that you have not been asked.
    Highlight a game to see its skills. Click a skill to practise it, or press w for the weakest of those shown.

today =
    .review = Review skills ({ $count })
    .tactics = Review tactics ({ $count })
    .lesson = The next lesson
    .mixed = A mixed quiz
    .about-review = It is time to refresh these. Where a rule can be shown with cards, they are dealt afresh.
    .clear = Nothing is due for review.
    .help = A few minutes a day: first what you are about to forget, then something new. A miss comes back after ten minutes; each right answer puts a skill off for longer.

mistakes =
    .title = Your own mistakes
    .entry = Your own mistakes ({ $count })
    .about = Positions from your matches in which the coach saw a big mistake. Each is put away once you have played it soundly twice running.
    .label = A repeat: you went wrong here in a match. What do you play now?
    .mended = That is sound.
    .again = This one will come back.
    .help = You have one try, and the coach judges it from what you can see. Any move that is not a mistake counts.
