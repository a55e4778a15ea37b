import os
import signal

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and every machine, however busy it is.
settings.register_profile(
    "sixes", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("sixes")

# A run in the background starts with Ctrl-C ignored, and the processes under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# A server with players would otherwise ask the real desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"


@pytest.fixture(scope="session", autouse=True)
def _keep_out_of_the_real_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIXES_DB", str(tmp_path_factory.mktemp("data") / "sixes.db"))
        yield


# `scripts/test` leaves these out, but for the few that show whether the page works at all.
SLOW = (
    "browser/*",
    "program/test_built.py",
    "test_install.py",
    "store/test_indexeddb.py",
    "faults/test_going_back.py",
    "faults/test_large_tables.py",
)
NOT_SLOW = (
    "browser/test_shoes_game.py",
    "browser/test_modules.py",
    "browser/test_words.py",
    "browser/test_plain_page.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(map(item.path.match, SLOW)) and not any(map(item.path.match, NOT_SLOW)):
            item.add_marker("slow")


def _fail_a_skip_in_ci(report):
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Every test must run in CI. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))
