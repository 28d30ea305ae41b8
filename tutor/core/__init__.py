"""Cards, notes and the reading of what people write."""
