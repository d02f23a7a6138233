import pytest

from tests.support.browser import chromium
from tests.support.spare_pages import SparePages, familiar_port


@pytest.fixture(scope="package")
def shared_chromium():
    """Playwright holds this thread's event loop, so it must go before an async test comes."""
    with pytest.MonkeyPatch.context() as patch, chromium() as browser:
        # Django takes that loop for async code, and would refuse a test's own queries.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield browser


@pytest.fixture(scope="package")
def spare_pages(shared_chromium):
    return SparePages(shared_chromium)


@pytest.fixture
def browser(shared_chromium, spare_pages):
    yield shared_chromium
    spare_pages.take_back()


@pytest.fixture
def first_port():
    with familiar_port() as port:
        yield port
