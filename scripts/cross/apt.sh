#!/usr/bin/env bash
# Sourced by the scripts that fetch from the distribution. They install nothing, and keep what they make in $cache.

cache=$(realpath -m "${DIST_CACHE:-build/cache}")
mkdir -p "$cache"
# shellcheck disable=SC2034 # for the scripts that source this one
codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)

# apt_sources TYPE: this machine's sources for its own distribution, as lines of TYPE, which is deb or deb-src.
apt_sources() {
	local name
	name=$(sed -n 's/^ID=//p' /etc/os-release)
	# shellcheck disable=SC2016 # apt fills these in
	apt-get indextargets --format "$1"' $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' "Origin: ${name^}" | sort -u | grep . ||
		{ echo "apt knows no mirror of ${name^}. Run apt-get update and try again." >&2 && return 1; }
}

# private_apt FOLDER ARCHITECTURE ARGUMENT...: apt-get with FOLDER/sources.list, on a system where nothing is installed.
private_apt() {
	mkdir -p "$1/lists/partial" "$1/archives/partial"
	apt-get -qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State="$1" -o Dir::Cache="$1" \
		-o Dir::State::status=/dev/null -o APT::Architecture="$2" -o APT::Architectures="$2" \
		-o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1 "${@:3}" >&2
}
