"""Lessons, guided hands, questions and drills, and their checker."""
