# shellcheck shell=bash
# What tools/run, tests/run and .ci/run share. Source it. It prints only to standard error.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

say() {
    printf '%s\n' "$*" >&2
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# missing_packages PURPOSE...: those of tools/packages/PURPOSE.txt that are not installed.
missing_packages() {
    local purpose wanted
    for purpose; do
        mapfile -t wanted < <(grep '^[a-z0-9]' "$root/tools/packages/$purpose.txt")
        printf '%s\n' "${wanted[@]}" | grep -vxFf <(
            dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "${wanted[@]}" \
                2>/dev/null | sed -n 's/^installed //p'
        ) || true
    done
}

# install_packages PURPOSE...: away from Debian it does nothing, and Meson names what is missing.
install_packages() {
    local missing
    command -v apt-get >/dev/null || return 0
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0

    say "Installing ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    # One unreachable source fails the update, though the others may have all that is needed.
    as_root "${apt[@]}" update </dev/null >&2 || true
    if ! as_root "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2; then
        say "error: could not install them; as root, run: apt-get install ${missing[*]}"
        return 1
    fi
}

# quietly COMMAND...: shows what the command printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    say "$output"
    return 1
}

# build DIRECTORY TARGET [MESON_OPTION...]: the options apply when the directory is first set up.
build() {
    local directory=$1 target=$2
    shift 2
    mkdir -p -- "$directory" || return
    # Scripts run side by side take turns, since two Ninjas in one directory spoil each other's work.
    {
        flock 9 || return
        if [[ ! -f $directory/build.ninja ]]; then
            say "Building in $directory"
            quietly meson setup "$@" "$directory" "$root" || return
        fi
        quietly ninja -C "$directory" "$target"
    } 9>"$directory/.lock"
}
