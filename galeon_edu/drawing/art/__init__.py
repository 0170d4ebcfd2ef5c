"""The things that pictures show, each drawn around the origin."""
