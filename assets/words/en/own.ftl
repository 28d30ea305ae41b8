choose = Open a folder…
open = Enter opens this course.
faulty = This course cannot be opened yet. Mend what is listed below, then press Enter to check it again.
help = Open a folder of lessons that you or your teacher wrote. It is checked first, and then appears among the courses until you quit. Progress in it is kept like any other.
noticed = The check has { $count ->
        [1] a note
       *[other] { $count } notes
    } for the teacher. See "My own lessons" on the home screen.
notices = This course opens, but its teacher should look at what is listed below. An exercise that cannot be passed is left out.
