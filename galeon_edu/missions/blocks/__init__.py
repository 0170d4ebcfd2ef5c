"""The block language: its blocks, its text, its interpreter, and the same program in Python."""
