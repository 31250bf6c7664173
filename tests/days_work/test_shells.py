"""A researcher activates the profile from each shell."""

import shutil

import pytest

SCRIPTS = {"sh": "activate", "bash": "activate", "tcsh": "activate.csh", "fish": "activate.fish"}
WHERE = "python -c 'import os, sys; print(os.path.realpath(sys.prefix))'"


@pytest.mark.parametrize("shell", SCRIPTS)
def test_activate_gives_the_profiles_python_and_deactivate_undoes_it(profile, researcher, shell):
    assert shutil.which(shell, path="/usr/bin:/bin"), f"Install the package {shell}."
    activate = f"{'.' if shell == 'sh' else 'source'} {profile.folder}/bin/{SCRIPTS[shell]}"
    script = researcher.home / f"session.{shell}"
    lines = ["env | sort", "echo ==", activate, WHERE, "printenv CUDA_HOME", "echo ==", "deactivate", "env | sort"]
    script.write_text("\n".join([*lines, ""]))
    before, active, after = researcher.run(shell, script).split("==\n")
    python, cuda = active.split()
    assert python == str(profile.folder.resolve())
    assert "libcudart.so" in researcher.run("ls", f"{cuda}/lib64/")
    assert after == before
