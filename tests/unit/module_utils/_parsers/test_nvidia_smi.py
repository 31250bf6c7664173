import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._parsers.nvidia_smi import forms
from ansible_collections.gpulab.stack.plugins.module_utils._parsers.nvidia_smi.parse import parse_nvidia_smi
from ansible_collections.gpulab.stack.plugins.module_utils._parsers.text import ParseError
from support.samples import capture, narrowed

H100 = {"index": 0, "name": "NVIDIA H100 80GB HBM3", "address": "0000:00:06.0", "memory_mib": 81559, "mig": False}
OLD_TABLE = """
| NVIDIA-SMI 340.98     Driver Version: 340.98         |
|   0  GeForce 9800 GT...  Off  | 0000:07:00.0     N/A |                  N/A |
| 35%   47C    P0    N/A /  N/A |      2MiB /  1023MiB |     N/A      Default |
|   1  Tesla K40m          On   | 0000:82:00.0     Off |                    3 |
| N/A   32C    P0    59W / 235W |     55MiB / 11519MiB |      0%      Default |
| Compute processes:                                               GPU Memory |
|    1      2310  python                                               55MiB |
"""
TEXT_LOG = """
==============NVSMI LOG==============
Driver Version                            : 535.129.03
CUDA Version                              : 12.2
GPU 00000000:CA:00.0
    Product Name                          : NVIDIA A30
    MIG Mode
        Current                           : Enabled
    MIG Device
        FB Memory Usage
            Total                         : 5952 MiB
    PCI
        Device Id                         : 0x20B710DE
            Link Width
                Max                       : 16x
                Current                   : 4x
    FB Memory Usage
        Total                             : 24576 MiB
    ECC Errors
        Volatile
{counts}
        Aggregate
            DRAM Uncorrectable            : 9
"""


@pytest.mark.parametrize(
    ("name", "cuda", "more"),
    [
        ("smi.xml", "13.0", {"pci_id": "2330", "pcie_width": 16, "pcie_max_width": 16, "uncorrected_ecc_errors": 0}),
        ("smi.txt", "13.0", {"pci_id": None, "uncorrected_ecc_errors": 0}),
        ("smi.csv", None, {"pci_id": "2330", "compute_capability": "9.0", "pcie_width": 16}),
    ],
)
def test_every_form_describes_the_same_gpu(name, cuda, more):
    expected = {"driver_version": "580.178.04", "cuda_version": cuda, "error": None, "gpus": [{**H100, **more}]}
    assert narrowed(parse_nvidia_smi(capture("h100/" + name)), expected) == expected


def test_an_old_table():
    gpus = [
        {"name": "GeForce 9800 GT...", "memory_mib": 1023, "uncorrected_ecc_errors": None},
        {"name": "Tesla K40m", "memory_mib": 11519, "uncorrected_ecc_errors": 3},
    ]
    expected = {"driver_version": "340.98", "cuda_version": None, "gpus": gpus}
    assert narrowed(parse_nvidia_smi(OLD_TABLE), expected) == expected


def test_the_newest_table_renames_its_versions():
    answer = parse_nvidia_smi("| NVIDIA-SMI 610.88      KMD Version: 610.88      CUDA UMD Version: 13.3     |")
    assert (answer["driver_version"], answer["cuda_version"]) == ("610.88", "13.3")


@pytest.mark.parametrize(
    "counts",
    [
        "SRAM Correctable : 7\nSRAM Uncorrectable SEC-DED : 1\nDRAM Uncorrectable : 1",
        "Single Bit\nTotal : 7\nDouble Bit\nDevice Memory : 2\nTotal : 2",
    ],
)
def test_the_log_as_text(counts):
    gpu = {"address": "0000:ca:00.0", "pci_id": "20b7", "memory_mib": 24576, "mig": True, "pcie_width": 4}
    expected = {"driver_version": "535.129.03", "gpus": [{**gpu, "pcie_max_width": 16, "uncorrected_ecc_errors": 2}]}
    assert narrowed(parse_nvidia_smi(TEXT_LOG.format(counts=counts)), expected) == expected


def test_a_list_with_a_lost_gpu_gives_both_the_others_and_the_error():
    lost = "Unable to determine the device handle for gpu 0000:02:00.0: Unknown Error"
    answer = parse_nvidia_smi(lost + "\nGPU 1: TITAN X (Pascal) (UUID: GPU-12ab)\n  MIG 1g.5gb Device 0: (UUID: MIG-3)")
    expected = {"error": lost, "gpus": [{"index": 1, "name": "TITAN X (Pascal)", "uuid": "GPU-12ab"}]}
    assert narrowed(answer, expected) == expected


def test_values_that_are_not_available_are_null():
    (gpu,) = parse_nvidia_smi("name, memory.total [MiB], fan.speed [%]\nOrin (nvgpu), [N/A], [N/A]")["gpus"]
    assert (gpu["name"], gpu["memory_mib"]) == ("Orin (nvgpu)", None)


def test_an_empty_csv_row_is_not_a_gpu():
    assert len(parse_nvidia_smi(capture("h100/smi.csv") + "," * 9)["gpus"]) == 1


def test_a_process_name_cannot_break_the_xml():
    process = "<process_name>a <b> & \x01</process_name></gpu>"
    assert parse_nvidia_smi(capture("h100/smi.xml").replace("</gpu>", process))["gpus"][0]["name"] == H100["name"]


def test_xml_on_one_line_keeps_the_gpus_between_two_processes():
    gpu = "<gpu><product_name>T4</product_name><process_name>python</process_name></gpu>"
    assert len(parse_nvidia_smi("<nvidia_smi_log>" + gpu * 3 + "</nvidia_smi_log>")["gpus"]) == 3


def test_a_namespace_is_not_copied_into_the_names_of_elements():
    xml = capture("h100/smi.xml")
    assert parse_nvidia_smi(xml.replace("<gpu ", '<gpu xmlns="long" ')) == parse_nvidia_smi(xml)


def test_deep_xml_is_read():
    xml = capture("h100/smi.xml")
    assert parse_nvidia_smi(xml.replace("</gpu>", "<a>" * 50_000 + "</a>" * 50_000 + "</gpu>")) == parse_nvidia_smi(xml)


def test_an_entity_that_the_xml_declares_is_not_expanded():
    declaration = '<!DOCTYPE nvidia_smi_log [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>'
    with pytest.raises(ParseError, match="undefined entity"):
        parse_nvidia_smi(declaration + "<nvidia_smi_log>&b;</nvidia_smi_log>")


def test_xml_with_more_tags_than_a_run_prints_is_refused():
    with pytest.raises(ParseError, match="more than 1,000,000 tags"):
        parse_nvidia_smi("<nvidia_smi_log>" + "<a>" * 1_000_000)


@pytest.mark.parametrize(
    ("form", "gpu"),
    [
        ("name\n{}", "T4\n"),
        ("{}", "GPU 7: T4 (UUID: GPU-1)\n"),
        ("{}", "| 0 T4 Off | 0000:07:00.0 Off | 0 |\n"),
        ("NVSMI LOG\n{}", "GPU 0000:07:00.0\n"),
        ("<nvidia_smi_log>{}</nvidia_smi_log>", "<gpu/>"),
    ],
)
def test_every_form_is_refused_past_the_most_gpus(monkeypatch, form, gpu):
    monkeypatch.setattr(forms, "_MOST_GPUS", 3)
    assert len(parse_nvidia_smi(form.format(gpu * 3))["gpus"]) == 3
    with pytest.raises(ParseError, match="more than 3 GPUs"):
        parse_nvidia_smi(form.format(gpu * 4))


@pytest.mark.parametrize(
    "message",
    [
        "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.",
        "Failed to initialize NVML: Driver/library version mismatch\nNVML library version: 535.104",
        "No devices were found",
    ],
)
def test_a_failure_is_data(message):
    error = message.replace("\n", ". ")
    assert parse_nvidia_smi(message) == {"driver_version": None, "cuda_version": None, "gpus": [], "error": error}
