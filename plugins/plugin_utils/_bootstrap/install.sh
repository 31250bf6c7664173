#!/bin/sh
# Installs the conda packages beside this script into the folder $1. Needs coreutils and flock, and no network.
set -eu
folder=$1

cd "$(dirname "$0")"
sha256sum --check --quiet SHA256SUMS

if [ ! -e "$folder/.lock" ]; then
    for name in conda scratch bin/python3; do
        if [ -e "$folder/$name" ] || [ -L "$folder/$name" ]; then
            echo "$folder/$name exists, and the collection did not make it. Move it away." >&2
            exit 1
        fi
    done
fi

umask 022
mkdir -p "$folder/bin"
# Hosts that share the folder over NFS take turns. The lock is private, because whoever can open it can hold it.
(umask 077 && : >>"$folder/.lock")
exec 9>>"$folder/.lock"
flock 9
if "$folder/bin/python3" -c 'import json' 2>/dev/null; then
    exit 0
fi

scratch=$folder/scratch
rm -rf "$folder/bin/python3" "$folder/conda" "$scratch"
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch"
# Copied, because the folder that it arrived in may be mounted noexec.
install -m 0755 micromamba "$scratch/micromamba"
# With a home of its own, micromamba leaves nothing in the user's.
env -i PATH="$PATH" HOME="$scratch" "$scratch/micromamba" create --yes --quiet --offline --no-rc \
    --root-prefix "$scratch/mamba" --prefix "$folder/conda" --file packages.txt

# The link comes last, so that an interrupted install is never taken for a Python.
"$folder/conda/bin/python3" -c 'import json, ssl, zipfile, zlib'
ln -s ../conda/bin/python3 "$folder/bin/python3"
