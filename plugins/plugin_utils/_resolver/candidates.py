# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The choices for each component of a stack, best first. There is always one: with no source, if none can be had."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .._catalog.catalog import Row
from .._catalog.schema import SOURCES
from .._catalog.versions import agree, at_least, describe, major, newest_first, numbers, series, within
from .._model import Choice, Stack
from .limits import limits_on, official_wheel, oldest_driver, takes_cuda
from .profile import FILE_SOURCES, LABELS, ROLES, Profile
from .site import Site


def tensorflow_choices(profile: Profile, _stack: Stack, site: Site) -> Iterator[Choice]:
    asked, python = profile.get("tensorflow"), profile.get("python")
    for key in newest_first(site.catalog.table("tensorflow")):
        row = site.catalog.tensorflow(key)
        releases = [release for release in newest_first(row["releases"]) if not asked or agree(release, asked)]
        fitting = [release for release in releases if not python or within(python, row["releases"][release])]
        # An older release is worth a try only if its wheel was built otherwise.
        wheels = []
        for version in fitting or releases:
            if (wheel := row.get("release_wheels", {}).get(version)) not in wheels:
                wheels.append(wheel)
                yield _tensorflow(version, row, profile, site)


def _tensorflow(version: str, row: Row, profile: Profile, site: Site) -> Choice:
    reason = _asked("tensorflow", profile) or "the newest that fits this host"
    own_file = "file" if profile.get("tensorflow_file") else None
    usual = "source" if profile.build == "source" else own_file or ("pypi" if "package" in row else "url")
    source = profile.get("tensorflow_source") or usual
    what = f"TensorFlow {version}"
    if (source == "source") != (profile.build == "source"):
        return Choice(version, "", f"tensorflow_build_source is {source}, which contradicts build: {profile.build}.")
    if source == "file" and not own_file:
        return Choice(version, "", "tensorflow_build_source is file, but tensorflow_build_file is not set.")
    pins = list(row.get("pins", ()))
    own_source = source == "source" and (profile.get("tensorflow_tree") or profile.get("tensorflow_ref"))
    if own_source or (own_file and source in ("file", "source")):
        return Choice(version, source, reason, {"version": version, "requirements": pins})
    if source == "pypi" and "package" in row and site.host.arch == "x86_64":
        requirements = [f"{row['package']}=={version}", *pins]
        return Choice(version, source, reason, {"version": version, "requirements": requirements})
    for offer in site.offers(source, "tensorflow"):
        if offer["version"] == version:
            return Choice(version, source, reason, {**offer, "requirements": pins})
    return Choice(version, "", f"The source {source} has no {what} with GPU support for {site.host.arch}.")


def cuda_choices(profile: Profile, stack: Stack, site: Site) -> Iterator[Choice]:
    asked = profile.get("cuda")
    tested = site.catalog.tensorflow(stack.tensorflow.version)["cuda"] if stack.tensorflow else None
    tiers = _cuda_tiers(asked, tested, stack, site)
    toolkits = {key: toolkit_for(key, profile, stack, site) for tier in tiers for key in tier}

    def wanted(row: Row) -> bool:
        toolkit = toolkits.get(series(row["version"]))
        has_enough = toolkit is not None and row.get("toolkit", "full") in ("full", toolkit)
        return has_enough and (not asked or agree(row["version"], asked))

    def drawbacks(row: Row) -> tuple[bool, bool]:
        return row.get("toolkit", "full") != toolkits[series(row["version"])], not row.get("sha256", True)

    # The rules judge a series alike from any source, so its first offer speaks for it.
    found: set[str] = set()
    for tier in tiers:
        for source in _sources("cuda", profile):
            if found.issuperset(tier):
                break
            rows = sorted(filter(wanted, _offers("cuda", source, tier, profile, site)), key=drawbacks)
            first_of = {series(row["version"]): row for row in reversed(rows)}
            for key in [key for key in tier if key in first_of and key not in found]:
                found.add(key)
                reason = _asked("cuda", profile) or _cuda_reason(key, tested)
                yield Choice(first_of[key]["version"], source, reason, first_of[key])
    if not found:
        version = asked if asked and "." in asked else tiers[0][0]
        with_nvcc = " with nvcc" if toolkits[series(version)] == "full" else ""
        yield _missing("cuda", version, f"{version}{with_nvcc}", wanted, profile, site)


def _cuda_reason(chosen: str, tested: str | None) -> str:
    if tested is None:
        return "the newest that fits this host"
    return "as tested" if chosen == tested else f"the nearest to the tested {tested} that is offered and fits"


def _cuda_tiers(asked: str | None, tested: str | None, stack: Stack, site: Site) -> list[list[str]]:
    """Groups of series. Every source is tried for one group, conda-forge first, before the next group."""
    catalog = site.catalog
    named = [key for key in newest_first(catalog.table("cuda")) if not asked or agree(key, asked)]
    if tested is None:
        running = site.host.driver.version if site.host.driver.state == "working" else None
        served = [key for key in named if running and at_least(running, oldest_driver(key, catalog))]
        return [tier for tier in (served, [key for key in named if key not in served]) if tier]
    accepted = [key for key in named if takes_cuda(stack, key, catalog)]
    later = [key for key in reversed(accepted or named) if at_least(key, tested)]
    tiers = (
        [key for key in later if major(key) == major(tested)],
        [key for key in later if major(key) != major(tested)],
        [key for key in accepted or named if key not in later],
    )
    return [tier for tier in tiers if tier]


def toolkit_for(cuda: str, profile: Profile, stack: Stack, site: Site) -> str:
    for_wheel = stack.tensorflow and stack.build == "wheel" and site.catalog.cuda(cuda).get("wheel_toolkit")
    return profile.get("toolkit") or for_wheel or "full"


def cudnn_choices(profile: Profile, stack: Stack, site: Site) -> Iterator[Choice]:
    cuda = series(stack.cuda.version) if stack.cuda else "0"
    tested = site.catalog.tensorflow(stack.tensorflow.version)["cudnn"] if stack.tensorflow else None
    return _choices(
        "cudnn",
        profile,
        stack,
        site,
        f"the newest {f'{major(tested)}.x ' if official_wheel(stack) and tested else ''}that is offered and fits",
        # A build is likeliest to succeed with the major version that it was tested with.
        rank=lambda version: bool(tested and major(version) != major(tested)),
        suits=lambda row: any(agree(cuda, built_for) for built_for in row.get("cuda", [cuda])),
        qualifier=f" for CUDA {cuda}",
        usual=tested,
    )


def python_choices(profile: Profile, stack: Stack, site: Site) -> Iterator[Choice]:
    usual = site.catalog.tensorflow(stack.tensorflow.version).get("default_python") if stack.tensorflow else None
    reason = "the default for this TensorFlow" if usual else "the newest that this TensorFlow has a wheel for"
    return _choices("python", profile, stack, site, reason, rank=_nearest(usual))


def gcc_choices(profile: Profile, stack: Stack, site: Site) -> Iterator[Choice]:
    tested = (
        stack.tensorflow and stack.build == "source" and site.catalog.tensorflow(stack.tensorflow.version).get("gcc")
    )
    safe = stack.cuda and site.catalog.cuda(stack.cuda.version).get("default_gcc")
    usual = tested or safe or site.system.get("gcc")
    whose = "the tested" if tested else "this CUDA's safest" if safe else "the system's own"
    reason = f"{whose} {usual}, or the nearest that fits" if usual else "the newest that fits"
    return _choices("gcc", profile, stack, site, reason, rank=_nearest(usual))


def bazel_choices(profile: Profile, stack: Stack, site: Site) -> Iterator[Choice]:
    tested = site.catalog.tensorflow(stack.tensorflow.version)["bazel"] if stack.tensorflow else None
    reason = f"the tested {tested}, or the nearest that is offered" if tested else "the newest that is offered"
    return _choices("bazel", profile, stack, site, reason, rank=_nearest(tested), usual=tested)


def _nearest(usual: str | None) -> Callable[[str], Any]:
    """A sort key: that version, then later ones, then earlier ones."""
    if usual is None:
        return lambda _version: 0
    return lambda version: (0, numbers(version)) if at_least(version, usual) else (1, ())


def _choices(
    component: str,
    profile: Profile,
    stack: Stack,
    site: Site,
    reason: str,
    *,
    rank: Callable[[str], Any],
    suits: Callable[[Row], bool] = lambda _row: True,
    qualifier: str = "",
    usual: str | None = None,
) -> Iterator[Choice]:
    asked = profile.get(component)
    spans = [limit.span for limit in limits_on(component, stack, site.catalog)]

    def wanted(row: Row) -> bool:
        version = row["version"]
        return suits(row) and (agree(version, asked) if asked else all(within(version, span) for span in spans))

    found = False
    for source in _sources(component, profile):
        rows = [row for row in _offers(component, source, [usual] if usual else [], profile, site) if wanted(row)]
        for row in sorted(rows, key=lambda row: rank(row["version"])):
            found = True
            yield Choice(row["version"], source, _asked(component, profile) or reason, row)
    if not found:
        ends = [end for span in spans for end in reversed(span) if end]
        version = asked or usual or next(iter(ends), "999")
        what = asked or " and ".join(describe(span) for span in spans if any(span))
        yield _missing(component, version, f"{what}{qualifier}".strip(), wanted, profile, site)


def _sources(component: str, profile: Profile) -> Sequence[str]:
    if source := profile.get(f"{component}_source"):
        return [source]
    if file := profile.get(f"{component}_file"):
        packaged = file.endswith(("deb", ".rpm"))
        by_file = {"cuda": ["local-repo" if packaged else "runfile"], "cudnn": ["file"], "bazel": ["release"]}
        return by_file.get(component, SOURCES[component])
    return SOURCES[component]


def _offers(component: str, source: str, usual: Sequence[str], profile: Profile, site: Site) -> list[Row]:
    """A source's rows. What the user supplies, or the host has, needs none: it is taken to be what was asked for."""
    rows = site.offers(source, component) if source in SOURCES[component] else []
    if source == "local-repo" and site.scope == "user":
        return []
    if source != "existing" and not (source in FILE_SOURCES and profile.get(f"{component}_file")):
        return rows
    asked = profile.get(component)
    versions = [asked] if asked and (component != "cuda" or "." in asked) else usual
    listed = [row for row in rows if any(agree(row["version"], version) for version in versions)]
    checksum = profile.get(f"{component}_checksum")
    if checksum and component != "bazel":  # Another checksum is another release than the row's.
        listed = [row for row in listed if (row.get("sha256") or "?") in checksum.lower()]
    return listed or [{"version": version} for version in versions]


def _asked(component: str, profile: Profile) -> str | None:
    return f"asked for in {profile.pins[component].origins[-1]}" if component in profile.pins else None


def _missing(
    component: str, version: str, what: str, wanted: Callable[[Row], bool], profile: Profile, site: Site
) -> Choice:
    sources = _sources(component, profile)
    role, label = ROLES.get(component), LABELS[component]
    if sources[0] in ("file", "local-repo"):
        why = f"The source {sources[0]} needs {role}_file and a {label} version"
        return Choice(version, "", why + (", in system scope." if sources[0] == "local-repo" else "."))
    who = f"The source {sources[0]} does not offer" if len(sources) == 1 else "No source offers"
    obstacles = "; ".join(site.obstacles([s for s in sources if s in SOURCES[component]], component, wanted))
    return Choice(version, "", f"{who} {label} {what} on {site.host.os}{f' ({obstacles})' if obstacles else ''}.")
