import pytest

from sixes.text import languages
from tests.support.pseudo import CODE, write_pseudo_language


@pytest.fixture(scope="package")
def pseudo(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(languages.MORE, str(write_pseudo_language(tmp_path_factory.mktemp("catalogues"))))
        languages.folders.cache_clear()
        yield languages.language_named(CODE)
    languages.folders.cache_clear()
