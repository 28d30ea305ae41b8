"""Trains the coach's networks by self-play. It needs PyTorch, so it is no part of the installed package."""
