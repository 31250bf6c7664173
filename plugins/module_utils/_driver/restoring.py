# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What a reload of the driver or a reboot loses, and has to be made again: the MIG layout, and then the CDI specs."""

import contextlib
from typing import List

from .._commands import SYSTEM_PATH, Runner
from .._host_files import Files
from .._packages.model import Failure
from . import cdi, mig
from .record import read_record, record_path, update_record

_UNREADABLE = "unreadable"  # In place of a GPU, for instances that nvidia-smi could not list.


class Restorer:
    def __init__(self, run: Runner, files: Files) -> None:
        self._run = run
        self._files = files
        self.warnings: List[str] = []
        self.changed = False

    @property
    def owed(self) -> bool:
        record = read_record(self._files)
        return bool(record.mig or record.cdi)

    def remember(self) -> None:
        """In the record, which outlives a reboot and a lost connection. What an earlier run has put there stays."""
        record = read_record(self._files)
        can_ask = self._files.find_program("nvidia-smi", SYSTEM_PATH.split(":"))
        try:
            layout = mig.read_layout(self._run) if can_ask else None
        except Failure as failure:
            message = f"The MIG layout cannot be read, and the change would lose it: {failure.message}"
            raise Failure("mig_unreadable", message, "Put that right, or turn MIG off.") from failure
        if layout is None and not record.mig and mig.has_instances(self._files):
            layout = {_UNREADABLE: []}
        specs = {spec.path: spec for spec in [*cdi.find_specs(self._files), *(record.cdi or [])] if spec.generated}
        update_record(mig={**(layout or {}), **(record.mig or {})} or None, cdi=list(specs.values()) or None)

    def try_mig(self) -> None:
        """Before the services start, since MIG mode may not change under them. `restore` reports a failure."""
        with contextlib.suppress(Failure):
            self._restore_mig()

    def restore(self) -> None:
        """Raise a Failure if the MIG layout is not back. The record then keeps all for the next run."""
        self.changed |= self.owed
        try:
            anew = self._restore_mig()
        except Failure as failure:
            raise self._without_mig(failure) from failure
        finally:
            self._renew_specs()
        self.warnings += [f"{gpu} has been given another MIG layout since the change, and keeps it." for gpu in anew]
        update_record(mig=None, cdi=None)

    def _restore_mig(self) -> List[str]:
        layout = dict(read_record(self._files).mig or {})
        if layout.pop(_UNREADABLE, None) is not None and not mig.has_instances(self._files):
            message = "It could not be read before the change, because nvidia-smi did not work."
            raise Failure("mig_not_restored", message, "nvidia-smi -mig 1\nnvidia-smi mig -cgi <profiles> -C")
        return mig.restore_layout(self._run, layout)

    def _renew_specs(self) -> None:
        stale = [spec for spec in cdi.find_specs(self._files) if spec.stale]
        specs = {spec.path: spec for spec in [*stale, *(read_record(self._files).cdi or [])]}
        for spec in sorted(specs.values(), key=lambda spec: spec.kind):  # The main spec first, which renews others.
            try:
                reason = cdi.renew(self._run, self._files, spec)
            except OSError as error:
                reason = str(error)
            if reason:
                self.warnings.append(f"The CDI spec {spec.path} is not renewed, so containers may not start: {reason}.")
            else:
                self.changed = True

    def _without_mig(self, failure: Failure) -> Failure:
        drained = ", so the host stays drained" if read_record(self._files).drained else ""
        return Failure(
            failure.code,
            f"The driver is loaded, but the MIG layout is not restored{drained}.\n{failure.message}",
            f"Make it with these commands, and run again:\n{failure.remedy}\n"
            f"To go without it, delete the key mig from {record_path()}.",
        )
