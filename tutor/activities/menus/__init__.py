"""What the screens without a table list, and what choosing from them does."""
