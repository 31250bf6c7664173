"""The filters' time on long logs and on awkward text, at one size and at four times that size.

    PYTHONPATH=collections:tests .venv/bin/python -m bench.filters [CHARACTERS]

Linear time shows as a growth of about 4, and quadratic time as 16.
"""

import contextlib
import itertools
import sys
import time

import yaml
from ansible.errors import AnsibleFilterError
from ansible_collections.gpulab.stack.plugins.filter.text import FilterModule
from support.samples import CAPTURES, capture

FILTERS = FilterModule().filters()
# What takes each filter past its first look, and into each of its readers.
OPENINGS = {
    "diagnose": [""],
    "parse_nvcc": ["Cuda compilation tools, release "],
    "parse_device_query": ['CUDA Device Query\nDevice 0: "T4"\n'],
    "parse_bandwidth_test": ["Host to Device Bandwidth\nBandwidth(MB/s)\n"],
    "parse_nvidia_smi": ["", "NVSMI LOG\nGPU 0000:00:06.0\n", "| NVIDIA-SMI 580 |\n", "name\n"],
}
RUNS = ["\r", " ", "\n", "9", ".", "9.", "a", "a ", "a\n", ",", '"', "|", "&", "&amp;", "\x1b[", "\x1b[0m", "\u2501"]
SHORTEST_TIME = 0.05  # seconds; below it, growth is noise


def repeated(piece, size):
    return piece * (size // len(piece) + 1)


def numbered(template, size):
    return "".join(template.format(number) for number in range(size // len(template.format(0))))


def xml(content):
    return f"<nvidia_smi_log>{content}</nvidia_smi_log>"


def training_log(size):
    bar = "\x1b[1m{0:5}/5005\x1b[0m \x1b[32m" + "\u2501" * 20 + "\x1b[0m \x1b[1m9:41\x1b[0m 116ms/step - loss: 2.{0:04}"
    yield "diagnose", numbered("\b" * 60 + "\r" + bar, size)


def build_log(size):
    yield "diagnose", repeated("".join(path.read_text() for path in sorted(CAPTURES.glob("no-gpu/tf2.14.1-*"))), size)


def runs_of_one_thing(size):
    for name, openings in OPENINGS.items():
        for opening, run in itertools.product(openings, RUNS):
            yield name, opening + repeated(run, size)


def unfinished_messages(size):
    wordings = yaml.safe_load((CAPTURES.parent / "diagnosis" / "wordings.yml").read_text(encoding="utf-8"))
    yield "diagnose", repeated(" ".join(log[: len(log) // 2] for logs in wordings.values() for log in logs), size)
    for half in ("lib", "Couldn't invoke ", "not supported by open ", "Error downloading https://"):
        yield "diagnose", repeated(half, size)
    for part_of_an_address in ("://", "a:", "a@", "a.", "/t/", "?a=", "?a", ":9", " ://a"):
        yield "diagnose", "https://" + repeated(part_of_an_address, size) + "@"
    for half in ('Device 0: "', "CUDA error at ", "cu", "Max", "global memory: 9"):
        yield "parse_device_query", OPENINGS["parse_device_query"][0] + repeated(half, size)
    for half in ("|0 On ", "GPU 0: (UUID: ", "Field ", "1MiB/1"):
        yield "parse_nvidia_smi", repeated(half, size)


def many_findings(size):
    yield "diagnose", numbered("libx{}.so.1: cannot open shared object file\n", size)
    yield "parse_device_query", "CUDA Device Query\n" + numbered('Device {}: "T4"\n', size)
    yield "parse_bandwidth_test", OPENINGS["parse_bandwidth_test"][0] + numbered("{} 1.0\n", size)
    yield "parse_nvidia_smi", repeated(capture("h100/smi.txt").partition("Processes")[0], size)
    yield "parse_nvidia_smi", repeated("GPU 0: T4 (UUID: GPU-1)\n", size)
    yield "parse_nvidia_smi", "NVSMI LOG\n" + repeated("GPU 0000:00:06.0\n", size)
    yield "parse_nvidia_smi", xml(repeated("<gpu></gpu>", size))


def awkward_xml(size):
    for content in (
        repeated("<process_name>", size),
        "<driver_version>" + repeated("\n", size) + "</driver_version>",
        f'<a xmlns="{repeated("a", size // 2)}">{repeated("<b/>", size // 2)}</a>',
        "<a>" * (size // 7) + "</a>" * (size // 7),
        "<a " + numbered('b{}="" ', size) + "/>",
        repeated("&amp;", size),
        repeated("&a", size),
    ):
        yield "parse_nvidia_smi", xml(content)


def lists_and_results(size):
    for name in FILTERS:
        yield name, ["a"] * (size // 2)
        yield name, {"stdout": repeated("\r", size // 2), "stderr": repeated(" ", size // 2)}


KINDS = (
    training_log,
    build_log,
    runs_of_one_thing,
    unfinished_messages,
    many_findings,
    awkward_xml,
    lists_and_results,
)


def seconds(name, value):
    start = time.process_time()
    with contextlib.suppress(AnsibleFilterError):
        FILTERS[name](value)
    return time.process_time() - start


def main(size=250_000):
    seconds("diagnose", "")  # loads the causes
    print(f"| Text | Cases | Slowest at {size:,} characters | At {4 * size:,} | Steepest growth |\n{'|---' * 5}|")
    for kind in KINDS:
        times = [(seconds(*small), seconds(*large)) for small, large in zip(kind(size), kind(4 * size), strict=True)]
        slowest = (f"{max(column):.2f} s" for column in zip(*times, strict=True))
        growth = max(large / max(small, SHORTEST_TIME) for small, large in times)
        print("|", " | ".join((kind.__name__.replace("_", " "), str(len(times)), *slowest, f"{growth:.1f}")), "|")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
