"""The lakes problem. Start with plain.py."""
