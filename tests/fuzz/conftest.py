import re
from contextlib import ExitStack

import pytest
from django.conf import settings

from tests.support.site import new_site


@pytest.fixture(scope="package")
def target(request, tmp_path_factory, migrated_data):
    """A real server on the run's database. Rate limits would refuse the junk first."""
    env = {"PUZZLERACE_RATE_LIMITS": "off"}
    if settings.ON_POSTGRES:
        env["DATABASE_URL"] = request.getfixturevalue("postgres").migrated_database()
    with ExitStack() as stack:
        yield new_site(stack, tmp_path_factory, migrated_data, env=env)


@pytest.fixture(autouse=True)
def _nothing_crashes(target):
    before = len(target.log)
    yield
    news = target.log[before:]
    if re.search(r"Internal Server Error|\] (games|realtime|project)\.", news):
        pytest.fail(news, pytrace=False)
