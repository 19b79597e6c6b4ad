package machine

import (
	"net/netip"
	"os"
	"runtime"
	"strconv"
	"strings"
)

// Neighbours implements Machine, on Linux. The firewalls of Windows and macOS let in the answer to a broadcast, so
// nobody need be asked directly there.
func (*Real) Neighbours() []netip.Addr {
	if runtime.GOOS != "linux" {
		return nil
	}
	table, _ := os.ReadFile("/proc/net/arp") // Without it, there is still the broadcast.
	return parseARP(string(table))
}

// parseARP leaves out the addresses at which nobody answered.
func parseARP(table string) (found []netip.Addr) {
	const addressColumn, flagsColumn, complete = 0, 2, 0x2
	for line := range strings.Lines(table) {
		columns := strings.Fields(line)
		if len(columns) <= flagsColumn {
			continue
		}
		flags, _ := strconv.ParseUint(columns[flagsColumn], 0, 32)
		if ip, err := netip.ParseAddr(columns[addressColumn]); err == nil && flags&complete != 0 {
			found = append(found, ip)
		}
	}
	return found
}
