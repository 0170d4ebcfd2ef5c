"""What pupils and teachers see and touch."""
