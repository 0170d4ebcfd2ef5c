"""Work and missions that travel as a link or a QR code."""
