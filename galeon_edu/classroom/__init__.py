"""Where the first release kept these names. Copies of its files still start or import them."""
