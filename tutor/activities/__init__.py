"""What a learner is doing, as state and intents. Nothing here imports Textual."""
