"""What the rules of all games share: positions, deals, views, matches and records."""
