"""Find the GPU code in a library by the magic number of its fat binaries.

cuobjdump reads only the section that nvcc writes. TensorFlow's MLIR-generated kernels are fat binaries too, but lie
among the library's constants.
"""

import re
import struct
from dataclasses import dataclass

import lz4.block
import zstandard

_START = struct.pack("<IHH", 0xBA55ED50, 1, 16)  # the magic number, the format's version and this header's size
_HEADER = struct.Struct("<8xQ")
_IMAGE = struct.Struct("<H2xIQI8xI8xQ")
_UNPACKED_SIZE = struct.Struct("<56xQ")
_PTX, _MACHINE_CODE = 1, 2
_LZ4, _ZSTD, _ONE_ARCHITECTURE = 0x2000, 0x8000, 0x100000
_DIRECTIVES = re.compile(rb"^\.version (\d+\.\d+)\s+\.target sm_(\d+[af]?)", re.MULTILINE)


@dataclass(frozen=True)
class FatBinary:
    machine_code: tuple[str, ...]  # like sm_80
    ptx: tuple[tuple[str, str], ...]  # each like (compute_90a, 8.5)
    empty: bool  # nvcc leaves one for a source file with no kernel too
    nccl: bool


def fat_binaries(library):
    """Raises ValueError at one that cannot be read, because to pass over it might hide a limit."""
    start = library.find(_START)
    while start >= 0:
        try:
            end = start + _HEADER.size + _HEADER.unpack_from(library, start)[0]
            if end > len(library):
                raise ValueError("it is cut short")
            yield _read(memoryview(library)[start + _HEADER.size : end])
        except (ValueError, struct.error, lz4.block.LZ4BlockError, zstandard.ZstdError) as error:
            raise ValueError(f"The fat binary at byte {start} cannot be read: {error}") from error
        start = library.find(_START, end)


def _read(images):
    machine_code, ptx, has_kernels, nccl = set(), set(), False, False
    while images:
        kind, header_size, size, packed_size, architecture, flags = _IMAGE.unpack_from(images)
        if kind not in (_PTX, _MACHINE_CODE) or not _IMAGE.size <= header_size <= len(images) - size:
            raise ValueError("an image has an unknown header")
        # All the images hold the same kernels, so one of machine code is enough to unpack.
        if kind == _PTX or not machine_code:
            code = _unpacked(images[:header_size], images[header_size : header_size + (packed_size or size)], flags)
            has_kernels |= (b".entry " if kind == _PTX else b"\0.text.") in code
            nccl |= b"nccl" in code
        if kind == _MACHINE_CODE:
            machine_code.add(f"sm_{architecture}{'a' if flags & _ONE_ARCHITECTURE else ''}")
        elif found := _DIRECTIVES.search(code):
            # The driver goes by the text. A header may say 90 of PTX for 90a.
            ptx.add((f"compute_{found[2].decode()}", found[1].decode()))
        else:
            raise ValueError("its PTX has no .version and .target")
        images = images[header_size + size :]
    return FatBinary(tuple(sorted(machine_code)), tuple(sorted(ptx)), not has_kernels, nccl)


def _unpacked(header, code, flags):
    if flags & _LZ4:
        return lz4.block.decompress(code, *_UNPACKED_SIZE.unpack_from(header))
    if flags & _ZSTD:
        return zstandard.decompress(code, *_UNPACKED_SIZE.unpack_from(header))
    return bytes(code)
