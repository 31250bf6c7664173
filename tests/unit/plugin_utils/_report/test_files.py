import json

import pytest
from ansible_collections.gpulab.stack.plugins.plugin_utils._report import html, junit, metrics
from ansible_collections.gpulab.stack.plugins.plugin_utils._report.files import write_files
from support.checkout import REPOSITORY
from support.example_report import lab, report

FIRST_RELEASE = [REPOSITORY / "tests/fixtures/formats/1" / name for name in ("plan.json", "report.json")]
OURS = [render(report(lab())) for render in (html.render, junit.render, metrics.render, json.dumps)]


@pytest.mark.parametrize("old", ["", *OURS, *(path.read_text() for path in FIRST_RELEASE)], ids=len)
def test_an_earlier_report_or_an_empty_file_is_replaced(tmp_path, old):
    (tmp_path / "report").write_text(old)
    assert write_files({tmp_path / "report": "new"}) == {}
    assert (tmp_path / "report").read_text() == "new"


@pytest.mark.parametrize(
    "theirs", ['{"hosts": []}', '<?xml version="1.0"?>\n<testsuites name="pytest">', "<!DOCTYPE html>", "node_up 1\n"]
)
def test_a_users_file_is_kept_also_behind_a_link(tmp_path, theirs):
    (tmp_path / "mine").write_text(theirs)
    (tmp_path / "link").symlink_to("mine")
    (tmp_path / "dangling").symlink_to("nowhere")
    paths = [tmp_path / name for name in ("mine", "link", "dangling")]
    assert list(write_files(dict.fromkeys([*paths, tmp_path / "free"], "new"))) == paths
    assert [(tmp_path / name).read_text() for name in ("link", "free")] == [theirs, "new"]


def test_a_users_link_to_an_earlier_report_stays_a_link(tmp_path):
    (tmp_path / "served").write_text(OURS[0])
    (tmp_path / "link").symlink_to("served")
    write_files({tmp_path / "link": "new"})
    assert ((tmp_path / "link").is_symlink(), (tmp_path / "served").read_text()) == (True, "new")
