"""The teacher's screens: the class's page, the class view and the printouts."""
