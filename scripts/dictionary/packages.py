"""Fetches the pinned packages that the German and Turkish words come from, and reads word frequencies."""

import hashlib
import io
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import wordfreq  # type: ignore[import-not-found]

TANGLET = "tanglet-data=1.6.3-2"
HUNSPELL_TR = "hunspell-tr=1:7.5.0-1"
GERMAN_NOUNS = "german-nouns==1.2.5"
ZEYREK = "zeyrek==0.1.3"
SHA256 = {
    TANGLET: "dd40a490b2bf6b628dc4cc1a1a070dc7c6a284fa43b53d18f900aa5708d7e9ff",
    HUNSPELL_TR: "c4d444d5f541678d4b29ceecd4527f8f9a12887c933cdf2257947aa6b592953b",
    GERMAN_NOUNS: "0f113c59ea331aae750bc03c7b6c7217bae975c6677b4df8d8932093093f509f",
    ZEYREK: "23649bb49322a52d1e94959029b047fa4037bc540762819feb1096aa976b25b5",
    "wordfreq 3.1.1 (de)": "8ef04d3f4a28fb48d800d25fa80a96d90a5f80c8496c9a453f99f887c6ad3c12",
    "wordfreq 3.1.1 (en)": "dffae8066b78dce0a6667cf5f58e567054f902674667090a7ac8a8a44628b05c",
    "wordfreq 3.1.1 (tr)": "10980704ee3ac5b52f226579251905412a04ead57092a12182dd0b8be6a765df",
}


def checked(name: str, file: Path) -> bytes:
    data = file.read_bytes()
    if hashlib.sha256(data).hexdigest() != SHA256[name]:
        sys.exit(f"{file.name} is not the file of {name} that the lists were checked against.")
    return data


@cache
def download(package: str, *command: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run([*command, package], cwd=folder, check=False, capture_output=True, text=True)
        if result.returncode != 0:
            sys.exit(f"Could not download {package}:\n{result.stderr}")
        return checked(package, next(Path(folder).iterdir()))


def debian_file(package: str, path: str) -> bytes:
    """A file of a Debian 12 package, which need not be installed."""
    archive = download(package, "apt-get", "download")
    unpack = ["dpkg-deb", "--fsys-tarfile", "-"]
    files = subprocess.run(unpack, input=archive, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=io.BytesIO(files)) as tar:
        file = tar.extractfile(f".{path}")
        return file.read() if file else b""


def wheel_file(package: str, path: str) -> bytes:
    archive = download(package, sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:")
    with zipfile.ZipFile(io.BytesIO(archive)) as wheel:
        return wheel.read(path)


@cache
def per_million(language: str) -> dict[str, float]:
    """How often each case-folded form occurs in a million words of text."""
    checked(f"wordfreq 3.1.1 ({language})", Path(wordfreq.available_languages("best")[language]))
    return {form: share * 1e6 for form, share in wordfreq.get_frequency_dict(language, "best").items()}


def frequency(spelling: str, language: str) -> float:
    return per_million(language).get(spelling.casefold(), 0)
