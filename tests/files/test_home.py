from galeon_edu.files import home as module


def test_work_is_never_kept_in_the_kits_own_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("GALEON_HOME")
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    assert module.home() == tmp_path / "Galeon"
    (tmp_path / "Galeon/galeon_edu").mkdir(parents=True)
    assert module.home() == tmp_path / "Galeon-work"
