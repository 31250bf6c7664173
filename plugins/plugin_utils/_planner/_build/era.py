# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What the catalog says about building one TensorFlow with one compiler."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..._catalog.catalog import Catalog
from ..._catalog.versions import series, within


def era_of(catalog: Catalog, tensorflow: str, compiler: str, repaired: bool = True) -> dict[str, Any]:
    builds = catalog.section("builds")
    era: dict[str, Any] = {}
    for row in (*builds["eras"], *(builds["repairs"] if repaired else ())):
        if within(series(tensorflow), row["tensorflow"]) and row.get("compiler", compiler) == compiler:
            era = _merged(era, {key: value for key, value in row.items() if key not in ("tensorflow", "compiler")})
    return era


def _merged(old: Any, new: Any) -> Any:
    if isinstance(new, Mapping):
        return {**(old or {}), **{key: _merged((old or {}).get(key), value) for key, value in new.items()}}
    return [*(old or []), *new] if isinstance(new, list) else new
