# shellcheck shell=bash disable=SC2154
# Finding a JDK 25, or getting one.

find_jdk() {
    local candidate on_path
    on_path=$(readlink -f "$(command -v javac)") || true
    for candidate in "$build/current/jdk" "${JAVA_HOME-}" "${on_path%/bin/javac}" /usr/lib/jvm/* \
        "${HOME-}"/.sdkman/candidates/java/* "$build/jdk/lib/jvm"; do
        # A headless JDK lacks libjawt, without which VTK cannot draw.
        if [[ -x $candidate/bin/javac && -e $candidate/lib/libjawt.so ]] &&
            grep -qs '^JAVA_VERSION="25[."-]' "$candidate/release"; then
            readlink -f "$candidate"
            return
        fi
    done
    return 1
}

install_jdk() {
    local conda
    if is_there apt-cache && [[ $(apt-cache policy openjdk-25-jdk) == *Candidate:\ [0-9]* ]]; then
        apt_install openjdk-25-jdk
        return
    fi
    conda=$(command -v micromamba mamba conda | head -n 1) || true
    [[ $conda ]] || die "no JDK 25 was found, and apt has none. Install one and set JAVA_HOME," \
        "or install micromamba, with which Windlass gets one from conda-forge."
    # It goes into the checkout and needs no root, so only a person is asked.
    [[ ! -t 0 ]] || consent "Windlass needs JDK 25. Get it from conda-forge, into $build/jdk?" || return 1
    step "Getting JDK 25 from conda-forge" \
        "$conda" create --yes --prefix "$build/jdk" --override-channels --channel conda-forge 'openjdk=25'
}
