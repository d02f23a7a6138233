"""`puzzlerace schedule`, as a real process."""

from tests.games.schedule.planning import HEADER


def test_ten_years_fill_export_and_import_again_unchanged(make_site, tmp_path):
    site, empty = make_site(start=False), make_site(start=False)
    filled = site.manage("schedule", "fill", "2027-01-01", "2036-12-31")
    assert "3653/3653" in filled.stderr
    assert filled.stdout == "Generated 14,612 dailies from 2027-01-01 to 2036-12-31.\n"

    exported = site.manage("schedule", "export").stdout
    assert exported.startswith(f"{HEADER}\n2027-01-01,euclidle,absolute,")
    assert exported.count("\n") == 14_613
    again = site.manage("schedule", "import", "-", input=exported)
    assert again.stdout == "Imported 14,612 dailies: 0 new, 0 changed, 14,612 unchanged.\n"

    site.manage("schedule", "export", tmp_path / "ten.xlsx")
    empty.manage("schedule", "import", tmp_path / "ten.xlsx")
    assert empty.manage("schedule", "export").stdout == exported


def test_a_dry_run_lists_the_changes(make_site):
    site, text = make_site(start=False), f"{HEADER}\n2027-03-14,euclidle,relative,314\n"
    tried = site.manage("schedule", "import", "--dry-run", "-", input=text)
    assert tried.stdout.splitlines()[0] == "+ 2027-03-14 euclidle relative: 3 1 4"
    assert site.manage("schedule", "export").stdout == f"{HEADER}\n"


def test_errors_go_to_stderr_with_a_failing_exit(make_site):
    site, text = make_site(start=False), f"{HEADER}\n\n2027-03-14,euclidle,relative,3 1\n"
    for name, reason in [("-", "Row 3: A point needs 3"), ("lost.csv", "lost.csv: No such file")]:
        failed = site.manage("schedule", "import", name, input=text, check=False)
        assert (failed.returncode, failed.stdout) == (1, "")
        assert reason in failed.stderr


def test_the_order_of_dates_is_asked_for_and_reported(make_site):
    site, text = make_site(start=False), f"{HEADER}\n1/5/2027,euclidle,relative,3 1 4\n"
    assert "--date-order" in site.manage("schedule", "import", "-", input=text, check=False).stderr
    imported = site.manage("schedule", "import", "-", "--date-order", "mdy", input=text)
    assert "1/5/2027 is 5 January 2027" in imported.stdout
    assert "2027-01-05,euclidle" in site.manage("schedule", "export").stdout
