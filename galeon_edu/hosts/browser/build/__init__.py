"""Writing the site. Nothing here runs in a browser."""
