"""Advice and bots: a view goes in, and data comes out."""
