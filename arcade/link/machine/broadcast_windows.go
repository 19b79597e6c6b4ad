package machine

import (
	"net"
	"syscall"
)

// allowBroadcasts does what Go does by itself on other systems. On Windows it leaves out a socket that has IPv6 too.
func allowBroadcasts(socket *net.UDPConn) {
	if raw, err := socket.SyscallConn(); err == nil {
		// If this fails, so does each broadcast, and the player is told of that.
		_ = raw.Control(func(handle uintptr) {
			_ = syscall.SetsockoptInt(syscall.Handle(handle), syscall.SOL_SOCKET, syscall.SO_BROADCAST, 1)
		})
	}
}
