// Command trial is a host or a guest without a game, for scripts/networks. The guest sends a datagram a tick, the host sends
// each back, and the guest says every second how they fare.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"isodrop/arcade/link"
)

var (
	code   = flag.String("code", "", "join by this code")
	knock  = flag.Bool("knock", false, "join the first room on the local network")
	at     = flag.String("at", "", "the host's address")
	relay  = flag.String("relay", "", "the relay's address")
	router = flag.Bool("router", false, "as the host, ask the router for a port")
)

const tick = time.Second / 60

func main() {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	var err error
	switch {
	case os.Getenv("ISODROP_NAMESPACES") == "":
		err = errors.New("this broadcasts, so only scripts/networks runs it, in namespaces of its own")
	case *code != "" || *knock:
		err = guest(ctx)
	default:
		err = host(ctx)
	}
	stop()
	if err != nil {
		fmt.Println("failed:", err)
		os.Exit(1)
	}
}

func host(ctx context.Context) error {
	room, err := link.Host(link.HostOptions{Name: "Ana", Relay: *relay})
	if err != nil {
		return err
	}
	if *router {
		room.AskRouter()
	}
	fmt.Println("code", room.Code())
	for said := ""; ; {
		status := room.Status()
		news := fmt.Sprintf("addresses %v, relay ready %v, public %v, router's error: %v",
			status.Addresses, status.Relay == link.Ready, status.Public, status.RouterErr)
		if news != said {
			said = news
			fmt.Println(news)
		}
		select {
		case k := <-room.Knocks():
			fmt.Println("knock from", k.Name)
			k.Admit()
		case conn := <-room.Guests():
			go echo(conn)
		case <-time.After(tick):
		case <-ctx.Done():
			room.Close()
			<-room.Done()
			return nil
		}
	}
}

func echo(conn *link.Conn) {
	for {
		select {
		case data := <-conn.Datagrams():
			_ = conn.SendDatagram(data)
		case <-conn.Done():
			return
		}
	}
}

func enter(ctx context.Context) (*link.Conn, error) {
	if *knock {
		rooms, err := link.Browse(ctx, "")
		if err != nil || len(rooms) == 0 {
			return nil, errors.Join(err, link.ErrNoRoom)
		}
		fmt.Println("listed", rooms)
		return link.KnockAt(ctx, rooms[0], link.Player, "Bo", "", 0)
	}
	parsed, err := link.ParseCode(*code)
	if err != nil {
		return nil, err
	}
	return link.Join(ctx, link.JoinOptions{Code: parsed, At: *at, Relay: *relay})
}

func guest(ctx context.Context) error {
	conn, err := enter(ctx)
	if err != nil {
		return err
	}
	defer func() {
		conn.Close()
		<-conn.Done()
	}()
	for ctx.Err() == nil && conn.Err() == nil {
		back := 0
		for range 60 {
			_ = conn.SendDatagram(make([]byte, 30))
			for time.Sleep(tick); len(conn.Datagrams()) > 0; back++ {
				<-conn.Datagrams()
			}
		}
		path := "direct"
		if back < 50 {
			path = "stalled"
		} else if conn.Status().Relayed {
			path = "relayed"
		}
		fmt.Printf("%s: %d of 60 came back\n", path, back)
	}
	return conn.Err()
}
