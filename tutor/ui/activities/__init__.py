"""What goes on at the table: an exercise, a question, a commented deal or a match."""
