"""Makes any JupyterHub open Galeon. It lets nobody in: who may log in is for the hub to say. See docs/hub.md."""

SCHOOL_LANGUAGE = "pl"
LANGUAGE_GROUP = "galeon-"  # members of the hub's group `galeon-en` start in English


def language(spawner):
    groups = sorted(group.name for group in spawner.user.groups if group.name.startswith(LANGUAGE_GROUP))
    codes = (name.removeprefix(LANGUAGE_GROUP) for name in groups)
    return next((code for code in codes if len(code) == 2 and code.isalpha()), SCHOOL_LANGUAGE)


def choose_server(spawner):
    """An administrator keeps the usual JupyterLab, which has a terminal."""
    lessons = ["python3", "-P", "-m", "galeon_edu.classroom.hosted"]  # -P: a pupil's own random.py is not imported
    spawner.cmd = ["jupyterhub-singleuser"] if spawner.user.admin else lessons


c = get_config()  # noqa: F821
c.Spawner.pre_spawn_hook = choose_server
c.Spawner.environment.update({"GALEON_LANG": language})
c.Spawner.http_timeout = 120  # seconds; a whole class logs in at once
