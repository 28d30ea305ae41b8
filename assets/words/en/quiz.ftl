## The quiz screens. The questions themselves are in ask.ftl and in the lessons.

practice = Practice
exam = Exam
review = Review
result = Result
miss = A miss, looked at again

game = Game
lesson = Lesson
mixed = A mix of games
all-lessons = All of them
start-practice = Practise: the reason follows each answer
start-exam = Sit an exam: the mark comes at the end
resume-exam = Go on with the exam, at question { $number } of { $total }
restart-exam = Give it up and sit a new one
no-questions = There are no questions on that yet.

about =
    .lesson = A few questions on this lesson's rules.
    .mixed = Questions on all that you have learnt, leaning to your weaker skills. If you have only just begun, they cover the start of every game.
    .course =
        The exam asks every rule of this game. Score { $mark }% and you may skip its lessons.{ $sat ->
            [yes] {" "}Your best so far: { $best }%.
           *[no] {""}
        }

unsure = I don't know
right = Right.
wrong = Not quite.
not-known = Here is the answer.
leave-exam = The exam is saved. You can go on with it later.

score = { $right } right out of { $total }: { $mark }%
passed = You have passed.
failed = Not this time: the pass mark is { $mark }%.
may-skip = You may skip this game's lessons. They stay open if you want them later.
skip = Skip the lessons ({ $count })
skipped = The lessons are marked as finished.
practise-misses = Practise the misses
misses-return = Each miss is listed on the left, with its reason. Those rules will come back under Today, in new positions.
no-misses = No misses. These rules will come back under Today when it is time to refresh them.
look-again = Enter shows the question again, with your answer and its lesson.

help =
    .choose = Choose a game, or one of its lessons, with the arrows. Most questions are dealt afresh each time, so they never run out.
    .question =
        You have one try. Point at an option or a seat by its number, pick cards with Space, or type the number asked for; then press Enter. The mouse works too.
        If you would be guessing, say that you don't know: the rule then comes back sooner. Each answer is saved as you give it.
    .result = Highlight a miss to read its reason, and press Enter to see it on the table again.
