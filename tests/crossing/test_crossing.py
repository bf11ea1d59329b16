"""Each workbook, in each format, goes from each version of LibreOffice to each other one."""

import itertools

import pytest

from trips import FORMATS, OFFICES, SHIPPED, contents, save_every_function, saved_by


@pytest.fixture(scope="module", params=["every-function", *SHIPPED])
def workbook(request, offices, tmp_path_factory):
    """Its path, and its contents in each office."""
    path = SHIPPED.get(request.param) or save_every_function(
        offices["7.4"], tmp_path_factory.mktemp("workbook") / "every-function.ods"
    )
    return path, {name: contents(office, path) for name, office in offices.items()}


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(("sender", "receiver"), list(itertools.permutations(OFFICES, 2)))
def test_it_arrives_whole(offices, workbook, tmp_path, sender, receiver, suffix):
    path, expected = workbook
    assert any(functions and value for functions, value in expected[receiver].values())
    sent = saved_by(offices[sender], path, tmp_path / f"sent{suffix}")
    assert contents(offices[receiver], sent) == expected[receiver]
