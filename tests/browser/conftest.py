import pytest

from tests.support.browser import chromium


@pytest.fixture(scope="package")
def shared_chromium():
    """Playwright holds this thread's event loop, so it must go before an async test comes."""
    with pytest.MonkeyPatch.context() as patch, chromium() as browser:
        # Django takes that loop for async code, and would refuse a test's own queries.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield browser


@pytest.fixture
def browser(shared_chromium):
    yield shared_chromium
    for context in shared_chromium.contexts:
        context.close()
