"""The maze problem. Start with plain.py."""
