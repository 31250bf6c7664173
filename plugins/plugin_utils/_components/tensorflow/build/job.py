# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Spell a build out for its builder: every variable, command and path. The builder decides nothing."""

from __future__ import annotations

import posixpath
import shlex
from collections.abc import Mapping
from typing import Any

from .....module_utils._credentials import normalised
from .....module_utils._source_build.layout import DOWNLOADER_CONFIG, HEADERS
from .....module_utils._source_build.workspace import PROBE
from ...._catalog.catalog import Catalog
from ...._catalog.versions import at_least, major, series, within
from ...._downloads.artifacts import key_of
from ...._downloads.network import Network
from .era import era_of, is_for_cpu, without_cuda
from .hermetic import hermetic_cuda, hermetic_cudnn

_SYSTEM_PATH = ("/usr/bin", "/bin", "/usr/sbin", "/sbin")


def job_for(
    catalog: Catalog, wheel: Mapping[str, Any], site: Mapping[str, Any], private_fetch: Mapping[str, Any]
) -> dict[str, Any]:
    """`wheel` holds the recipe, and the capabilities and CPU flags that the hosts agreed on."""
    recipe, paths, builds = wheel["recipe"], site["paths"], catalog.section("builds")
    compiler = "clang" if recipe["clang"] else "gcc"
    era = era_of(catalog, recipe["tensorflow"], compiler)
    if for_cpu := is_for_cpu(recipe["environment"]):
        era = without_cuda(catalog, era, compiler)
    workspace = _workspace(site, recipe)
    cpu_flags = recipe["cpu_flags"] or wheel["cpu_flags"]
    targets = recipe["targets"] or [era["target"]]
    words = {
        **paths,
        **_versions(catalog, recipe),
        "workspace": workspace,
        "capabilities": ",".join(
            _targets(wheel["capabilities"]) if era.get("names_targets") else wheel["capabilities"]
        ),
        "cpu_flags": " ".join(cpu_flags) or builds["no_cpu_flags"],
        "targets": " ".join(targets),
    }
    answers = {name: value.format(**words) for name, value in era["answers"].items()} | recipe["environment"]
    programs = [posixpath.dirname(paths["python"]), paths["compilers"]]
    path = [f"{workspace}/bin", *programs, f"{paths['cuda']}/bin", paths["tools"], *_SYSTEM_PATH]
    memory = next(row for row in builds["memory_flags"] if within(recipe["bazel"]["version"], row["bazel"]))
    fetch = dict(site["fetch"])
    if "downloader_config" in private_fetch:
        fetch["downloader_config"] = f"{workspace}/{DOWNLOADER_CONFIG}"
    headers, folder = _missing_headers(catalog, recipe), f"{workspace}/{HEADERS}"
    # Bazel asks the compiler where it looks, and refuses a header from elsewhere. Its actions do not get the variable.
    declared = {"CPLUS_INCLUDE_PATH": folder} if headers else {}
    arguments = [
        *(flag.format(**words) for flag in era["flags"]),
        *([] if "CC_OPT_FLAGS" in era["answers"] else [f"--copt={flag}" for flag in cpu_flags]),
        *(f"--{option}=-idirafter{folder}" for option in ("copt", "host_copt") if headers),
        f"--jobs={site['jobs']}",
        memory["flag"].format(**site),
        *(builds["fetch_options"][name]["flag"].format(value) for name, value in fetch.items()),
        *recipe["bazel_flags"],
    ]
    edits = [
        {"file": file, "find": edit["find"], "replace": edit["replace"].format(**words)}
        for edit in era.get("edits", [])
        for file in edit["files"]
    ]
    return {
        "configuration": key_of([recipe["source"], recipe["patches"], edits, answers]),
        "series": series(recipe["tensorflow"]),
        "workspace": workspace,
        "keep_cache": site["keep_cache"] or bool(recipe["targets"]),
        "sources": paths["sources"],
        "edits": edits,
        "bazel": paths["bazel"],
        "public_certificates": posixpath.join(posixpath.dirname(paths["tools"]), "ssl/cacert.pem"),
        "needs_ar": era.get("needs_ar", False),
        "driver_stub": era.get("driver_stub", "").format(**words),
        "environment": {"PATH": ":".join(path), "LANG": "C.UTF-8", "CC": paths[compiler], **declared, **answers},
        "empty_headers": headers,
        "written": {file: {name: answers[name] for name in names} for file, names in era["written"].items()},
        "probes": [] if for_cpu else _probes(paths, wheel["capabilities"], recipe["clang"]),
        "arguments": [*arguments, "--", *targets],
        "packager": None if recipe["targets"] else era["packager"],
        "wheel_house": None if recipe["targets"] else era.get("wheel_house"),
    }


def secrets_for(catalog: Catalog, fetch: Mapping[str, Any], network: Network) -> dict[str, Any]:
    """What may hold a password, and so stays off the command line and out of the record."""
    environment = dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"), network.proxy or "")
    environment["PIP_INDEX_URL"] = network.mirrors.get("pypi", "")
    environment |= fetch.get("environment", {})
    flags = list(fetch.get("bazel_flags", []))
    if "remote_cache" in fetch:
        address = normalised(fetch["remote_cache"]) or fetch["remote_cache"]
        flags.insert(0, catalog.section("builds")["fetch_options"]["remote_cache"]["flag"].format(address))
    return {
        "environment": {name: value for name, value in environment.items() if value},
        "bazelrc": f"build --noannounce_rc {shlex.join(flags)}\n" if flags else "",
        "downloader_config": fetch.get("downloader_config", ""),
        "certificates": network.route.ca_certificates or "",
    }


def _workspace(site: Mapping[str, Any], recipe: Mapping[str, Any]) -> str:
    """Not by the wheel's key: a new patch, flag or capability finds what Bazel compiled before."""
    return posixpath.join(site["root"], f"tensorflow-{recipe['tensorflow']}-python{recipe['python']}")


def _missing_headers(catalog: Catalog, recipe: Mapping[str, Any]) -> list[str]:
    if not (recipe["clang"] or recipe["gcc"]["source"] == "conda-forge"):
        return []
    return [
        row["header"] for row in catalog.section("builds")["empty_headers"] if within(recipe["python"], row["python"])
    ]


def _versions(catalog: Catalog, recipe: Mapping[str, Any]) -> dict[str, str]:
    cuda, cudnn = recipe["cuda"]["version"], recipe["cudnn"]["version"]
    own = {name: ".".join([*version.split("."), "0", "0"][:3]) for name, version in (("cuda", cuda), ("cudnn", cudnn))}
    return {
        "python_version": recipe["python"],
        "cuda_series": series(cuda),
        "cudnn_major": major(cudnn),
        "hermetic_cuda": hermetic_cuda(catalog, recipe["tensorflow"], cuda) or own["cuda"],
        "hermetic_cudnn": hermetic_cudnn(catalog, recipe["tensorflow"], cuda, cudnn) or own["cudnn"],
    }


def _targets(capabilities: list[str]) -> list[str]:
    """Machine code for each, and PTX for the newest, which comes last."""
    machines = [capability.replace(".", "") for capability in capabilities]
    return [*(f"sm_{machine}" for machine in machines), *(f"compute_{machine}" for machine in machines[-1:])]


def _probes(paths: Mapping[str, str], capabilities: list[str], clang: str | None) -> list[list[str]]:
    machines = [capability.replace(".", "") for capability in capabilities]
    if not clang:
        codes = [f"-gencode=arch=compute_{machine},code=sm_{machine}" for machine in machines]
        return [[f"{paths['cuda']}/bin/nvcc", "-ccbin", paths["gcc"], *codes, "-c", PROBE, "-o", "probe.o"]]
    codes = [f"--cuda-gpu-arch=sm_{machine}" for machine in machines]
    # Not clang's default, the GNU dialect: there the C++ library uses __float128, which no GPU has.
    standard = "-std=c++17" if at_least(clang, "16") else "-std=c++14"
    return [
        [paths["clang"], standard, f"--cuda-path={paths['cuda']}", *codes, "-fPIC", "-c", PROBE, "-o", "probe.o"],
        [paths["clang"], "-fuse-ld=lld", "-shared", "probe.o", "-o", "probe.so"],
    ]
