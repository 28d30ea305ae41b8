"""What the learner has done and knows: the store, the review schedule and the profiles."""
