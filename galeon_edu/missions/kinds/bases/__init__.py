"""What several kinds of mission share."""
