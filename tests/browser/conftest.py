"""Each test runs against the local server on a phone and a desktop, and against the built site."""

import shutil

import pytest

from tests.browser import hosts


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The site and the desktop are each tested apart. Both at once run only with `-m thorough`."""
    for item in items:
        chosen = item.callspec.params if hasattr(item, "callspec") else {}
        if (chosen.get("address"), chosen.get("device")) == ("site", "desktop"):
            item.add_marker(pytest.mark.thorough)


@pytest.fixture(scope="session")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="browser tests need the browser extra")
    if not hosts.CHROMIUM:
        pytest.skip("browser tests need Chromium")
    from tests.browser.studio import PATIENCE_MS

    api.expect.set_options(timeout=PATIENCE_MS)
    with api.sync_playwright() as playwright:
        yield hosts.launch(playwright)


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    if not (shutil.which("node") and (hosts.ROOT / "node_modules").exists()):
        pytest.skip("tests of the static site need Node and `npm ci`")
    hosts.build_site(folder := tmp_path_factory.mktemp("host") / "games")
    return folder


@pytest.fixture(scope="session", params=["server", "site"])
def address(browser, request):
    if request.param == "server":
        with hosts.local_server() as (_, address):
            yield address
    else:
        with hosts.file_host(request.getfixturevalue("site")) as address:
            yield address


@pytest.fixture
def visit(browser):
    """Opens an address on a phone. A script error, or a request to another host, fails the test."""
    from tests.browser.studio import Studio

    studios = []

    def open_studio(address, **settings):
        studios.append(Studio(browser, address, **settings))
        return studios[-1]

    yield open_studio
    for studio in studios:
        studio.page.context.close()
        assert studio.faults == []


@pytest.fixture(params=["phone", "desktop"])
def device(request):
    from tests.browser.studio import DEVICES

    return DEVICES[request.param]


@pytest.fixture
def studio(visit, address, device):
    return visit(address, **device)
