import pytest

from tests.support.programs import wait_until
from tests.support.services import Postgres


def test_probes_answer_on_plain_http_by_any_host_name(make_site):
    site = make_site(env={"PUZZLERACE_SITE_URL": "https://puzzles.example.org"})
    headers = {"Host": "10.0.0.7:8000", "X-Forwarded-Proto": "http"}
    assert site.get("/healthz", headers=headers).status_code == 200
    assert site.get("/readyz", headers=headers).json() == {"database": "ok"}
    assert site.get("/", headers={"Host": "10.0.0.7:8000"}).status_code == 400


def test_readiness_follows_the_database_and_only_reports_redis(make_site, redis):
    with Postgres() as postgres:
        site = make_site(env={"DATABASE_URL": postgres.migrated_database(), "REDIS_URL": redis.url})
        redis.freeze()
        response = site.get("/readyz")
        assert (response.status_code, response.json()["redis"]) == (200, "down")
        redis.thaw()

        postgres.stop()
        response = site.get("/readyz")
        assert (response.status_code, response.json()["database"]) == (503, "down")
        assert site.get("/healthz").status_code == 200

        postgres.start()
        wait_until(lambda: site.get("/readyz").status_code == 200)


def test_metrics_are_off_without_a_token(client):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


@pytest.mark.parametrize("offered", ["", "Bearer wrong", "Bearer é"])
def test_metrics_refuse_a_wrong_token(client, settings, offered):
    settings.METRICS_TOKEN = "scraper"
    assert client.get("/metrics", headers={"Authorization": offered}).status_code == 401


def test_metrics_count_commands_and_sockets(make_site, remote):
    site = make_site(env={"PUZZLERACE_METRICS_TOKEN": "scraper"})
    ada = remote(site, "Ada")
    ada.room_socket(ada.start_race()[0])
    report = site.get("/metrics", headers={"Authorization": "Bearer scraper"}).text
    assert "puzzlerace_sockets 1.0" in report
    assert "puzzlerace_commands_total{" in report
