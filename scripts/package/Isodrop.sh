#!/usr/bin/env bash
# Starts Isodrop from a Ports menu. Put it beside the folder "isodrop", or leave it inside.

here=$(dirname "$(readlink -f "$0")")
game=$here/isodrop
[[ -d $game ]] && game+=/isodrop

# On a handheld, PortMaster knows which button is which.
for tools in /opt/system/Tools /opt/tools "${XDG_DATA_HOME:-$HOME/.local/share}" /roms/ports; do
	[[ -z ${SDL_GAMECONTROLLERCONFIG:-} && -f $tools/PortMaster/control.txt ]] || continue
	controlfolder=$tools/PortMaster
	# shellcheck disable=SC1091 # it is the handheld's
	. "$controlfolder/control.txt" && get_controls
	export SDL_GAMECONTROLLERCONFIG=${sdl_controllerconfig:-}
done

# A copy over the network loses the right to run.
[[ -x $game ]] || chmod +x "$game"
exec "$game" --fullscreen "$@"
