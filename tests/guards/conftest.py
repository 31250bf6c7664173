import shutil

import pytest


@pytest.fixture(scope="module")
def new_folder(tmp_path_factory):
    """pytest would keep the folders of its last three runs, and these hold gigabytes."""
    made = []

    def make(name):
        made.append(tmp_path_factory.mktemp(name))
        return made[-1]

    yield make
    for folder in made:
        shutil.rmtree(folder)
