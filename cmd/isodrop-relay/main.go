// Command isodrop-relay lets Isodrop's players find each other by a code, and carries their packets when it must.
package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"isodrop/arcade/link/relay"
	"isodrop/arcade/text/terminal"
)

// version is stamped in by the linker.
var version = "dev"

const (
	exitFailed = 1
	exitUsage  = 2
)

type flags struct {
	Listen          string           `required:"" placeholder:"ADDR:PORT" help:"The UDP address to listen on. Games expect port 27462, and :27462 is every address of this machine."`
	Rooms           int              `default:"1000" help:"The most rooms open at once (${default})." placeholder:"N"`
	RoomsPerAddress int              `default:"32" help:"The most rooms from one address (${default})." placeholder:"N"`
	Rate            int              `default:"64" help:"The most kilobytes a second, each way, between a host and one guest (${default})." placeholder:"KB"`
	Version         kong.VersionFlag `help:"Print the version."`
}

// Validate is called by kong.
func (f *flags) Validate() error {
	const most = 1_000_000
	for _, limit := range []struct {
		flag         string
		value, least int
	}{{"--rooms", f.Rooms, 1}, {"--rooms-per-address", f.RoomsPerAddress, 1}, {"--rate", f.Rate, 16}} {
		if limit.value < limit.least || limit.value > most {
			return fmt.Errorf("%s must be from %d to %d", limit.flag, limit.least, most)
		}
	}
	return nil
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	stderr = terminal.NewWriter(stderr)
	var f flags
	answered := false // by --help or --version
	_, err := kong.Must(&f,
		kong.Name("isodrop-relay"),
		kong.Description("The meeting point and relay for Isodrop's online play. It can read nothing that it carries."),
		kong.Vars{"version": "isodrop-relay " + version},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
	).Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "isodrop-relay: %v\nSee isodrop-relay --help.\n", err)
		return exitUsage
	}
	addr, err := net.ResolveUDPAddr("udp", f.Listen)
	if err != nil || strings.HasSuffix(f.Listen, ":") || f.Listen == "" {
		fmt.Fprintf(stderr, "isodrop-relay: --listen %q is not an address and a port, such as :27462 or 192.0.2.7:27462\n", f.Listen)
		return exitUsage
	}
	network := "udp"
	if addr.IP.To4() != nil {
		network = "udp4" // Otherwise 0.0.0.0 would take IPv6 too.
	}
	socket, err := net.ListenUDP(network, addr)
	if err != nil {
		fmt.Fprintf(stderr, "isodrop-relay: %v\nGive --listen an address of this machine, and a port that is free.\n", err)
		return exitFailed
	}
	fmt.Fprintf(stdout, "Listening on %s\n", socket.LocalAddr())
	defer context.AfterFunc(ctx, func() { _ = socket.Close() })()
	_ = socket.SetReadBuffer(4 << 20) // as much as the system allows, to ride out a pause
	relay.Serve(socket, relay.Limits{Rooms: f.Rooms, RoomsPerAddress: f.RoomsPerAddress, Rate: f.Rate * 1000})
	return 0
}
