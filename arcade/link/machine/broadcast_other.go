//go:build !windows

package machine

import "net"

func allowBroadcasts(*net.UDPConn) {}
