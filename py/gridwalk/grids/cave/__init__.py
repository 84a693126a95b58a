"""The cave problem. Start with plain.py."""
