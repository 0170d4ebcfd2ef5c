"""Makers of fresh missions in mathematics, one for each mechanism. `topics.py` lists what they practise."""
