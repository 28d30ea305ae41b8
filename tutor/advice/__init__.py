"""The coach on whole deals: hints, reviews, and the process that works them out."""
