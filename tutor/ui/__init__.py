"""The full-screen app. Nothing outside this package imports Textual."""
