# Sourced by the other scripts, from the root of the checkout: installs whatever is missing.

BUILD_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config libjansson-dev libmicrohttpd-dev
    libseccomp-dev libsodium-dev libsqlite3-dev libutf8proc-dev libuv1-dev libvips-dev libwslay-dev
    nettle-dev fonts-dejavu-core libzip-dev libcurl4-openssl-dev libcairo2-dev libpango1.0-dev
    libexpat1-dev liblua5.4-dev libpq-dev libnats-dev zlib1g-dev libvips-tools git)
TEST_PACKAGES=(libcmocka-dev clang-format clang-tidy chromium-headless-shell caddy
    poppler-utils sqlite3 lua-check vorbis-tools postgresql)
TRIAL_PACKAGES=(chromium iproute2 man-db zsh fish)
CLUSTER_PACKAGES=(postgresql nats-server caddy)

say() {
    echo "toybox: $*" >&2
}

install_packages() {
    local package missing=()
    if ! command -v dpkg-query >/dev/null; then
        say "this is not Debian, so make sure that you have the equivalents of: $*"
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "there is no sudo here; as root, run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "installing${as_root[*]:+, with sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2 || say "some package lists could not be updated"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# A Node from anywhere will do, so Debian's is installed only when there is none.
node_packages() {
    command -v node >/dev/null || echo nodejs ca-certificates
    command -v npm >/dev/null || echo npm ca-certificates
}

# Installs the npm packages of the folder $1 unless they are those of its lock file already.
install_npm_packages() {
    local stamp="$1/node_modules/.installed-from"
    cmp -s "$1/package-lock.json" "$stamp" && return
    if (($(node -p 'parseInt(process.versions.node)') < 18)); then
        say "building needs Node 18 or later, and this is $(node --version)"
        exit 1
    fi
    say "installing the npm packages in $1/package-lock.json"
    (cd "$1" && npm ci --ignore-scripts --loglevel=error >&2)
    cp "$1/package-lock.json" "$stamp"
}

# Configures the folder $1 with the remaining arguments if it is new, and builds it.
build_with_cmake() {
    local folder=$1
    shift
    [[ -f $folder/build.ninja || -f $folder/Makefile ]] ||
        cmake -S . -B "$folder" -G Ninja --log-level=WARNING "$@" >&2
    cmake --build "$folder" >&2
}
