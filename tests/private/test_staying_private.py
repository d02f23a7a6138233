"""A private site that is started without its passphrase."""


def test_it_and_its_restored_backup_refuse_until_told_to_be_public(make_site, tmp_path):
    site = make_site(env={"PUZZLERACE_PASSPHRASE": "moths after midnight"})
    site.stop()
    del site.env["PUZZLERACE_PASSPHRASE"]
    site.manage("backup", tmp_path / "site.jsonl.gz")  # other commands do not need it
    moved = make_site(start=False)
    moved.manage("restore", tmp_path / "site.jsonl.gz")

    refusal = moved.manage("serve", "--port", moved.port, check=False)

    assert refusal.returncode == 1
    assert "PUZZLERACE_PASSPHRASE is not set" in refusal.stderr
    for passphrase in ("Off", ""):
        moved.env["PUZZLERACE_PASSPHRASE"] = passphrase
        assert moved.start().get("/api/games").status_code == 200
        moved.stop()
