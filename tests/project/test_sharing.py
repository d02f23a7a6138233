"""Which servers may share a data folder."""

import pytest


@pytest.mark.parametrize(("first", "second"), [(False, False), (True, False), (False, True)])
def test_a_second_server_is_refused_unless_both_have_redis(make_site, redis, first, second):
    one = make_site(env={"REDIS_URL": redis.url if first else ""})
    other = make_site(
        env={"REDIS_URL": redis.url if second else ""}, folder=one.folder, start=False
    )

    with pytest.raises(AssertionError, match="Site exited"):
        other.start()
    assert f"Another server is using the data in {one.data_dir}" in other.log
    assert "REDIS_URL" in other.log
    assert "Traceback" not in other.log

    one.kill()
    assert other.start().get("/readyz").status_code == 200


def test_sites_with_a_database_each_may_share_a_folder(site, make_site, postgres):
    other = make_site(env={"DATABASE_URL": postgres.migrated_database()}, folder=site.folder)
    assert [each.get("/readyz").status_code for each in (site, other)] == [200, 200]
