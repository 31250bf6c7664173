"""The reader behind `make catalog`, on fat binaries that NVIDIA's tools made from kernels of our own."""

import pytest
from support.checkout import REPOSITORY
from support.fat_binaries import FatBinary, fat_binaries

ORDINARY = FatBinary(("sm_80", "sm_90"), (("compute_90", "9.0"),), empty=False, nccl=False)
ELEMENT_WISE = FatBinary(("sm_80",), (("compute_90a", "8.5"),), empty=False, nccl=False)


def sample(name):
    return (REPOSITORY / f"tests/fixtures/fat_binaries/{name}.fatbin").read_bytes()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("plain", ORDINARY),
        ("lz4", ORDINARY),
        ("zstd", ORDINARY),
        ("mlir", ELEMENT_WISE),
        ("hopper", FatBinary(("sm_90a",), (), empty=False, nccl=False)),
        ("nccl", FatBinary(("sm_80",), (), empty=False, nccl=True)),
        ("empty", FatBinary((), (("compute_75", "9.0"),), empty=True, nccl=False)),
    ],
)
def test_the_targets_and_the_ptx_version_are_read(name, expected):
    assert list(fat_binaries(sample(name))) == [expected]


def test_each_is_found_wherever_it_lies():
    library = b"odd" + sample("mlir") + sample("lz4") + b"\x50\xed\x55\xba as a constant in code" + sample("mlir")
    assert list(fat_binaries(library)) == [ELEMENT_WISE, ORDINARY, ELEMENT_WISE]


@pytest.mark.parametrize(
    "damaged",
    [
        sample("lz4")[:-1],
        sample("lz4")[:10],
        sample("plain")[:16] + b"\x09" + sample("plain")[17:],
        sample("plain").replace(b".target", b".tXrget"),
        sample("zstd").replace(b"\x28\xb5\x2f\xfd", b"\0\0\0\0"),
    ],
    ids=["cut", "cut in its header", "unknown kind", "no target", "not zstd"],
)
def test_one_that_cannot_be_read_is_not_passed_over(damaged):
    with pytest.raises(ValueError, match="at byte 3 cannot be read"):
        list(fat_binaries(b"odd" + damaged))
