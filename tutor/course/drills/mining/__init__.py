"""Finds and proves drills. This needs the policy and the search, and the app never imports it."""
