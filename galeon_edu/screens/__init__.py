"""Every screen, written once for all hosts."""
