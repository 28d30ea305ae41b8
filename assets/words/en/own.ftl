choose = Open a folder…
open = Enter opens this course.
faulty = This course cannot be opened yet. Mend what is listed below, then press Enter to check it again.
help = Open a folder of lessons that you or your teacher wrote. It is checked first, and then appears among the courses until you quit. Progress in it is kept like any other.
