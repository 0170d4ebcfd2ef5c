"""`galeon class`: one laptop serves a class of tablets."""
