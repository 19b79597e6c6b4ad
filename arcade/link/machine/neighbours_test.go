package machine

import (
	"fmt"
	"testing"
)

func TestOnlyThoseWhoAnsweredAreNeighbours(t *testing.T) {
	const table = `IP address       HW type     Flags       HW address            Mask     Device
192.168.1.1      0x1         0x2         02:00:00:00:00:01     *        wan
192.168.1.9      0x1         0x0         00:00:00:00:00:00     *        wan

192.168.1.7      0x1         0x6         02:00:00:00:00:07     *        wan
`
	if got := fmt.Sprint(parseARP(table)); got != "[192.168.1.1 192.168.1.7]" {
		t.Error(got)
	}
}
