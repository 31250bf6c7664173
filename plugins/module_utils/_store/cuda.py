# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Put a CUDA toolkit, in NVIDIA's layout, at the recipe's `home`, or find it there."""

import os
import re

from .._archives import unpack
from .._files import write_atomically
from .._guarded import run_guarded
from .._parsers.nvcc import parse_nvcc
from .._parsers.text import ParseError
from .contents import agree, wrong_contents
from .job import InstallError, Job

# Where each of a distribution's files belongs in NVIDIA's layout. The first rule that fits is used.
_PLACES = (
    (r"/usr/lib/nvidia-cuda-toolkit/bin/(nvcc|crt)", r"bin/\1"),
    (r"/usr/lib/nvidia-cuda-toolkit/bin/(cicc)", r"nvvm/bin/\1"),
    (r"/usr/lib/nvidia-cuda-toolkit/libdevice/([^/]+)", r"nvvm/libdevice/\1"),
    (r"/usr/bin/(?!nvcc$)([^/]+)", r"bin/\1"),
    (r"/usr/include/([^/]+)", r"include/\1"),
    (r"/usr/lib/[^/]+-linux-gnu/(lib[^/]+|stubs)", r"lib64/\1"),
)
# The distribution's own profile puts its choice of gcc first, and names no headers, which a private gcc would not find.
_NVCC_PROFILE = """\
TOP = $(_HERE_)/..
CICC_PATH = $(TOP)/nvvm/bin
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH += $(CICC_PATH):$(_HERE_):
INCLUDES += "-I$(TOP)/include" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib64/stubs" "-L$(TOP)/lib64"
"""


def home_of(job: Job) -> str:
    return os.path.join(job.folder, job.recipe["home"])


def check_release(job: Job) -> None:
    """Also the whole installer for a toolkit that NVIDIA's packages, or someone else, put in place."""
    nvcc = os.path.join(home_of(job), "bin", "nvcc")
    wanted = ".".join(job.recipe["version"].split(".")[:2])
    if not os.path.exists(nvcc):
        raise wrong_contents(job, "no bin/nvcc", f"a CUDA {wanted} toolkit")
    try:
        release = parse_nvcc(job._replace(runner=run_guarded).run(nvcc, "--version"))["release"]
    except ParseError as error:
        raise InstallError(str(error)) from None
    if not (release and agree(release, wanted)):
        raise wrong_contents(job, f"CUDA {release or 'of no known release'}", f"CUDA {wanted}")


def from_archives(job: Job) -> None:
    home = home_of(job)
    for archive in job.packages:
        unpack(archive, home, strip=1)
    if not os.path.lexists(os.path.join(home, "lib64")):
        os.symlink("lib", os.path.join(home, "lib64"))  # where nvcc looks
    check_release(job)


def from_distribution(job: Job) -> None:
    """Debian and Ubuntu spread the toolkit over /usr. Link to its own files, and to nothing else there."""
    table = job.run("dpkg-query", "--show", "--showformat", "${db:Status-Abbrev} ${source:Package} ${binary:Package}\n")
    rows = [line.split() for line in table.splitlines()]
    packages = [name for status, source, name in rows if status[1] == "i" and source in job.recipe["sources"]]
    home = home_of(job)
    for path in job.run("dpkg-query", "--listfiles", *packages).splitlines() if packages else []:
        place = next((re.sub(old, new, path) for old, new in _PLACES if re.fullmatch(old, path)), None)
        if place and os.path.exists(path) and not os.path.lexists(os.path.join(home, place)):
            os.makedirs(os.path.dirname(os.path.join(home, place)), exist_ok=True)
            os.symlink(path, os.path.join(home, place))
    write_atomically(os.path.join(home, "bin", "nvcc.profile"), _NVCC_PROFILE)
    check_release(job)
