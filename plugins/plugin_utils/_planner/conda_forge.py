# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Recipes for the parts that come from conda-forge. Each keeps its conda prefix in a subfolder, out of users' PATH."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .._catalog.versions import at_least, major, series
from .._model import Choice, Host
from .store import Recipe


@dataclass(frozen=True)
class CondaForge:
    host: Host
    installers: Mapping[str, Any]

    @property
    def platform(self) -> dict[str, str]:
        levels = self.installers["glibc_levels"]
        glibc = next((level for level in levels if at_least(self.host.glibc or levels[0], level)), levels[-1])
        return {"arch": self.host.arch, "glibc": glibc}

    def gcc(self, choice: Choice) -> Recipe:
        tool_prefix = self.installers["gcc_tool_prefix"]
        links = {f"bin/{tool}": [f"conda/bin/{tool_prefix}{tool}"] for tool in self.installers["gcc_tools"]}
        links["bin/cc"] = links["bin/gcc"]
        sysroot = self.installers["sysroots"][self.platform["glibc"]]
        return self._recipe("gcc", "gcc", choice, [sysroot], links=links, check=["bin/g++", "--version"])

    def cuda(self, choice: Choice) -> Recipe:
        """Since CUDA 12 the files are under a target folder; before, all were in lib, libdevice too."""
        target = f"conda/{self.installers['cuda_target']}"
        links = {
            "bin/": [f"conda/bin/{program}" for program in self.installers["cuda_programs"]],
            "include/": [f"{target}/include/*", "conda/include/nccl*"],
            "lib64/": [f"{target}/lib/*", *(f"conda/lib/lib{start}*" for start in ("cu", "nccl", "npp", "nv"))],
            "nvvm/": ["conda/nvvm/bin", "conda/nvvm/include", "conda/nvvm/lib64"],
            "nvvm/libdevice/": ["conda/nvvm/libdevice/*", "conda/lib/libdevice*"],
        }
        # nvcc finds its own files from the path that it is started by, so a link to it would not do.
        inputs: dict[str, Any] = {"links": links, "nvcc": "conda/bin/nvcc"}
        extra = self.installers["multi_gpu"]
        if len(self.host.gpus) < 2 or not at_least(choice.version, extra["since_cuda"]):
            return self._recipe("cuda", "CUDA", choice, **inputs)
        recipe = self._recipe("cuda", "CUDA", choice, extra["packages"], **inputs)
        return replace(
            recipe,
            title=f"{recipe.title}, with NCCL",
            download_mb=recipe.download_mb + extra["download_mb"],
            installed_mb=recipe.installed_mb + extra["installed_mb"],
        )

    def cuda_headers(self, version: str) -> Recipe | None:
        """None for a CUDA that the catalog knows no such packages for."""
        rows, target = self.installers["cuda_headers"], f"conda/{self.installers['cuda_target']}"
        requests = [
            {"solver": "conda", "specs": specs, "keep": row["packages"], **self.platform}
            for row in rows
            if (specs := self._nearest_build(row, version))
        ]
        links = {"include": [f"{target}/include"], "lib64": [f"{target}/lib"]}
        inputs = {"installer": "conda", "requests": requests, "links": links}
        title = f"NVML's and NVTX's headers for CUDA {version} from conda-forge"
        return Recipe("cudaheaders", version, title, inputs, download_mb=1, installed_mb=2) if requests else None

    def cuda_tool(self, version: str, name: str) -> Recipe | None:
        """None where there is no build for this CUDA."""
        tool = self.installers["cuda_tools"][name]
        if not (specs := self._nearest_build(tool, version)):
            return None
        choice = Choice(version, "conda-forge", "", {**tool, "packages": specs})
        return self._recipe("cudatool", f"{name} for CUDA", choice, program=name, check=[f"bin/{name}", "--version"])

    def cudnn(self, choice: Choice) -> Recipe:
        links = {"include/": ["conda/include/cudnn*"], "lib/": ["conda/lib/libcudnn*"], "lib64": ["lib"]}
        return self._recipe("cudnn", "cuDNN", choice, links=links)

    def bazel(self, choice: Choice) -> Recipe:
        program = {"program": "conda/bin/bazel-real", "java_home": "conda/lib/jvm"}
        # Only the package's own unpacked copy of Bazel's helpers finds their libraries. Bazel takes those files
        # for corrupt unless they are dated nine years ahead.
        program["install_base"] = program["postdated"] = "conda/share/bazel/install"
        return self._recipe("bazel", "Bazel", choice, check=["bin/bazel", "--batch", "version"], **program)

    def java(self, version: str) -> Recipe:
        """Older builds are a JDK at the top of the conda prefix."""
        choice = Choice(version, "conda-forge", "", {"packages": [self.installers["java"].format(version=version)]})
        links = {"home": ["conda/lib/jvm", "conda"]}
        return self._recipe("java", "Java", choice, links=links, check=["home/bin/javac", "-version"])

    def python(self, choice: Choice) -> Recipe:
        extra = self.installers["python_packages"]
        return self._recipe("python", "Python", choice, extra, check=["conda/bin/python", "-c", "import ctypes, ssl"])

    def _nearest_build(self, row: Mapping[str, Any], version: str) -> list[str]:
        builds = [
            build
            for build, glibc in row["builds"].items()
            if major(build) == major(version) and at_least(self.platform["glibc"], glibc)
        ]
        nearest = [build for build in builds if at_least(build, series(version))][:1] or builds[-1:]
        return [f"cuda-version={nearest[0]}", *row["packages"]] if nearest else []

    def _recipe(self, kind: str, name: str, choice: Choice, extra: Sequence[str] = (), **inputs: Any) -> Recipe:
        offer = choice.offer
        request = {"solver": "conda", "specs": [*offer["packages"], *extra], **self.platform}
        if "keep" in offer:
            request["keep"] = offer["keep"]
        return Recipe(
            kind,
            choice.version,
            f"{name} {choice.version} from conda-forge",
            {"installer": "conda", "requests": [request], **inputs},
            download_mb=offer.get("download_mb", 0),
            installed_mb=offer.get("installed_mb", 0),
        )
