"""Hold a row of the catalog against the summary of its wheel."""

import re

from packaging.version import Version

_MATH_LIBRARIES = ("cublas", "cufft", "curand", "cusolver", "cusparse")


def disagreements(release, catalog, wheel, summary):
    row = catalog.tensorflow(release)
    defines, loaded = summary["defines"], _loaded(summary)
    provided = {*catalog.cuda(row["cuda"])["libraries"], f"libcudnn.so.{Version(row['cudnn']).major}"}
    comparisons = [
        ("capabilities, ptx, mlir_machine_code and mlir_ptx", _kernels_of_row(row), _kernels_of_wheel(summary)),
        ("min_glibc", row.get("min_glibc"), _oldest_glibc(wheel, summary)),
        ("links_driver", row.get("links_driver", False), "libcuda.so.1" in summary["needed"]),
        # With no header, only the libraries that it is linked with are known.
        ("the libraries of cuda and cudnn", sorted(provided if defines else provided & loaded), sorted(loaded)),
    ]
    if defines:
        comparisons.append(("cuda", row["cuda"], _series(defines["TF_CUDA_VERSION"])))
    if "CUDNN_MINOR" in defines:
        comparisons.append(("cudnn", _series(row["cudnn"]), f"{defines['CUDNN_MAJOR']}.{defines['CUDNN_MINOR']}"))
    return [
        f"{keys}: the catalog has {listed}, and {wheel.name} has {found}"
        for keys, listed, found in comparisons
        if listed != found
    ]


def _kernels_of_row(row):
    machine_code = [re.sub("^compute", "sm", target) for target in row["capabilities"]]
    ptx = [(target, row.get("ptx")) for target in row["capabilities"] if target.startswith("compute")]
    kinds = {_kind(machine_code, ptx)}
    if "mlir_machine_code" in row:
        kinds.add(_kind(row["mlir_machine_code"], row.get("mlir_ptx", {}).items()))
    return sorted(kinds)


def _kernels_of_wheel(summary):
    found = [each for each in summary["fat_binaries"] if not each["empty"]]
    # Only training on several GPUs loads NCCL. Its objects are left as bare PTX beside the code linked from them.
    with_nccl = {each["file"] for each in found if each["nccl"] and not each["ptx"]}
    return sorted(
        {
            _kind(each["machine_code"], each["ptx"])
            for each in found
            if not (each["file"] in with_nccl and (not each["machine_code"] or (each["nccl"] and not each["ptx"])))
            and not each["file"].startswith("libnvinfer")  # TensorRT, which 1.7 carries for contrib
        }
    )


def _kind(machine_code, ptx):
    return " ".join([*sorted(machine_code), *sorted(f"{target} (PTX {version})" for target, version in ptx)])


def _oldest_glibc(wheel, summary):
    """A manylinux1 tag promises 2.5, and those of TensorFlow are untrue."""
    return max([wheel.glibc, *(name.removeprefix("GLIBC_") for name in summary["symbol_versions"])], key=Version)


def _loaded(summary):
    """The libraries of CUDA and cuDNN that it is linked with, or opens by a name made from its header."""
    loaded = {name for name in summary["needed"] if re.match(r"libcu(?!da\.|rl)", name)}
    if defines := summary["defines"]:
        cuda = defines["TF_CUDA_VERSION"]
        versions = {"cudart": defines.get("TF_CUDART_VERSION", cuda), "cudnn": defines["TF_CUDNN_VERSION"]}
        for name in _MATH_LIBRARIES:
            versions[name] = defines.get(f"TF_{name.upper()}_VERSION") or defines.get("TF_CUDA_LIB_VERSION", cuda)
        if Version(cuda) >= Version("10.1"):
            versions["cublasLt"] = versions["cublas"]
        loaded |= {f"lib{name}.so.{version}" for name, version in versions.items()}
    return loaded


def _series(version):
    return ".".join(version.split(".")[:2])
