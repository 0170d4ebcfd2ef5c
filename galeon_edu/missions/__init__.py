"""Tasks that check themselves."""
