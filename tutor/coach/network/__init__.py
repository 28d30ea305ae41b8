"""The trained player: what it is shown, the networks that read it, and how they learn."""
