"""A school's hub starts this module, and Binder's set-up imports it."""

from galeon_edu.hosts.notebook.hosted import main, prepare

__all__ = ["main", "prepare"]

if __name__ == "__main__":
    main()
