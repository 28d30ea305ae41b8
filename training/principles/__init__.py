"""Finds candidates for a playbook, which a person then edits into principles. It needs no PyTorch."""
