"""A whole hub for one Linux machine: `sudo jupyterhub -f hub/jupyterhub_config.py`. See docs/hub.md."""

from pathlib import Path

c = get_config()  # noqa: F821
load_subconfig(str(Path(__file__).with_name("galeon.py")))  # noqa: F821

# Each pupil has an account on this machine, with a password of their own, in the Unix group `galeon`.
c.JupyterHub.authenticator_class = "pam"
c.JupyterHub.spawner_class = "localprocess"
c.Authenticator.allow_all = False
c.PAMAuthenticator.allowed_groups = {"galeon"}

# Passwords must not cross the school's network in the clear: put a web server with HTTPS in front.
c.JupyterHub.ip = "127.0.0.1"
