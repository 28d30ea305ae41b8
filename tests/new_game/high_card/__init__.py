"""A toy game that lies wholly outside `tutor`: three players, twelve spades, and a point for each trick."""
