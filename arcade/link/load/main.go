// Command load measures a relay under simulated matches, on Linux's loopback. `make load` runs it.
//
// Each player has an address of its own, keeps its place as a game does, and sends packets of a match's size and rate. The
// same packets are first sent straight to the other player, to show what the measuring itself costs.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

var (
	matches = flag.Int("matches", 200, "matches at once, all of them relayed")
	length  = flag.Duration("time", 20*time.Second, "how long to measure, straight and then relayed")
)

const (
	mostMemory = 200 // MB
	mostDelay  = 5 * time.Millisecond
	mostLoss   = 0.001
)

func main() {
	flag.Parse()
	if err := measure(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func measure(command []string) error {
	if len(command) == 0 {
		return errors.New("give the command that starts the relay")
	}
	relay := exec.Command(command[0], append(command[1:], "--listen", "127.0.0.1:0")...)
	relay.Stderr = os.Stderr
	out, err := relay.StdoutPipe()
	if err != nil {
		return err
	}
	if err := relay.Start(); err != nil {
		return err
	}
	defer func() { _ = relay.Process.Kill() }()
	line, _ := bufio.NewReader(out).ReadString('\n')
	at, err := netip.ParseAddrPort(strings.TrimSpace(strings.TrimPrefix(line, "Listening on ")))
	if err != nil {
		return fmt.Errorf("the relay said %q", line)
	}
	c, err := gather(*matches, at)
	if err != nil {
		return err
	}
	straight, relayed := c.play(*length, false), c.play(*length, true)
	memory, err := peakMB(relay.Process.Pid)
	if err := errors.Join(err, relay.Process.Signal(syscall.SIGTERM), relay.Wait()); err != nil {
		return err
	}
	if len(straight.delays) == 0 || len(relayed.delays) == 0 {
		return errors.New("nothing arrived")
	}
	busy := relay.ProcessState.UserTime() + relay.ProcessState.SystemTime()
	added := relayed.percentile(99) - straight.percentile(99)
	fmt.Printf("%d matches for %v\nstraight  %v\nrelayed   %v\n", *matches, *length, straight, relayed)
	fmt.Printf("The relay added %v at p99, and used %.1f MB and %.0f %% of its core.\n", added, memory, 100*busy.Seconds()/length.Seconds())
	if added >= mostDelay || memory >= mostMemory || relayed.loss() > mostLoss || relayed.sent < relayed.due*99/100 {
		return fmt.Errorf("the marks are under %v, %d MB and %v %% lost, at the full rate", mostDelay, mostMemory, 100*mostLoss)
	}
	return nil
}

func peakMB(pid int) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, err
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(peak, &kibibytes)
	return kibibytes * 1024 / 1e6, err
}

type result struct {
	due, sent int
	delays    []time.Duration
}

func (r result) percentile(p int) time.Duration {
	slices.Sort(r.delays)
	return r.delays[(len(r.delays)-1)*p/100].Round(time.Microsecond)
}

func (r result) loss() float64 { return 1 - float64(len(r.delays))/float64(r.sent) }

func (r result) String() string {
	return fmt.Sprintf("%.0f packets a second, %.2f %% lost, median %v, p99 %v, worst %v",
		float64(r.sent)/length.Seconds(), 100*r.loss(), r.percentile(50), r.percentile(99), r.percentile(100))
}
