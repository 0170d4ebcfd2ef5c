"""Makes Binder's JupyterLab serve a pupil's folder, in every language, in the frame that `galeon lab` gives it."""

from pathlib import Path

from jupyter_core.paths import jupyter_config_dir, jupyter_data_dir

from galeon_edu.classroom.hosted import prepare

prepare(Path.home() / "Galeon", "pl", Path(jupyter_config_dir()), Path(jupyter_data_dir()))
