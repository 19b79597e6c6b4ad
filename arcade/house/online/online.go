// Package online is play with a friend on another machine: hosting, joining, the lobby, and the house for its matches.
// It opens no socket until someone asks for a room or for the list of rooms.
package online

import (
	"context"
	"errors"
	"time"

	"isodrop/arcade/data/store"
	"isodrop/arcade/link"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/profiles"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// Parts is what the online screens work with.
type Parts struct {
	Kit      *ui.Kit
	Clock    *ui.Clock
	Inbox    *ui.Inbox
	Prefs    *prefs.Prefs
	Store    *store.Store
	Router   *input.Router
	Runner   *play.Runner
	Viewer   *viewer.Viewer
	Careers  *career.Keeper
	Options  *options.Menus
	EventLog *session.EventLog

	Network   *Network  // nil keeps the game off every network
	Player    seat.Spec // who plays this machine's board
	ShowTitle func()
	Fail      func(error) // ends the program
}

// Online is the way into a room, and the room that this machine is in.
type Online struct {
	parts   Parts
	network network
	attempt *attempt // nil unless a room is being opened or reached
	room    *room    // nil outside one
	closing []<-chan struct{}
}

// New opens no screen and no socket.
func New(p Parts) *Online {
	return &Online{parts: p, network: newNetwork(p.Network, func() string { return p.Prefs.Config().Online.Relay })}
}

// Open shows the choice between hosting and joining.
func (o *Online) Open() {
	o.parts.Kit.OpenMenu(ui.MenuPage{Name: "online", Title: "Online", Subtitle: "Play a friend on another machine", Items: func() []ui.Item {
		return append(o.rejoinRow(),
			ui.Button(text.T("Host"), text.T("Open a room, under your rules, for a friend to join."), func() { o.host(entrance{}) }),
			ui.Button(text.T("Join"), text.T("Enter a friend's room, to play or to watch."), o.openJoin),
			o.playerRow(),
			o.parts.Options.NameRow(0),
			o.relayRow(),
		)
	}})
}

func (o *Online) playerRow() ui.Item {
	return profiles.Pages{Kit: o.parts.Kit, Prefs: o.parts.Prefs}.PlayerRow(0, false)
}

func (o *Online) relayRow() ui.Item {
	const key = "online.relay"
	return o.addressRow(addressField{
		name: "relay", label: "Relay", value: o.parts.Prefs.Get(key), set: func(address string) { o.parts.Prefs.Set(key, address) },
		help: "Lets a code work over the internet. We run no public server: one of you runs isodrop-relay, and both name it here.",
	})
}

// entrance is how a room was asked for.
type entrance struct {
	byFlag bool        // a failure ends the program
	ready  bool        // this machine's player agrees to the first match unasked
	visit  store.Visit // zero for a host
}

// Host opens a room, as a command line asks.
func (o *Online) Host(ready bool) { o.host(entrance{byFlag: true, ready: ready}) }

// Join enters a room, as a command line asks.
func (o *Online) Join(code string, ready bool) {
	o.joinByCode(code, entrance{byFlag: true, ready: ready})
}

// attempt is the wait for a room. Closing its dialog gives it up.
type attempt struct {
	entrance
	dialog ui.Screen
	cancel context.CancelFunc
}

// try reaches a room on another goroutine, behind a dialog. That stays until the room's lobby takes its place.
func (o *Online) try(how entrance, title, message string, reach func(context.Context) (connection, error)) {
	kit := o.parts.Kit
	kit.Ask("connecting", title, message, ui.Button(text.T("Cancel"), "", nil))
	ctx, cancel := context.WithCancel(context.Background())
	this := &attempt{entrance: how, dialog: kit.Stack.Top(), cancel: cancel}
	o.attempt = this
	go func() {
		c, err := reach(ctx)
		o.parts.Inbox.Post(func() {
			switch {
			case o.attempt != this && err == nil:
				o.hangUp(c)
			case o.attempt != this:
			case err != nil:
				o.fail(err)
			default:
				o.room = o.newRoom(c, how)
			}
		})
	}()
}

// fail ends the attempt, and says why and what to do.
func (o *Online) fail(err error) {
	failed := o.attempt
	o.parts.Kit.Stack.PopThrough(failed.dialog)
	o.abandonAttempt()
	if errors.Is(err, link.ErrWrongCode) && failed.visit.Ticket == o.parts.Store.Visit().Ticket {
		o.endVisit(failed.visit)
	}
	if errors.Is(err, link.ErrFullButWatch) && !failed.ready {
		o.offerWatching(failed.entrance)
	} else {
		o.refuse(failed.entrance, err)
	}
}

func (o *Online) refuse(how entrance, err error) {
	if why := o.explain(err); how.byFlag {
		o.parts.Fail(errors.New(text.Format("%s. %s", why.title, why.advice)))
	} else {
		o.tell(why)
	}
}

func (o *Online) tell(why explanation) {
	o.parts.Kit.Sound.Play(sound.Refuse)
	o.parts.Kit.Ask("problem", why.title, why.advice, ui.Button(text.T("OK"), "", nil))
}

func (o *Online) abandonAttempt() {
	o.endAttempt()
	o.closeRoom()
}

func (o *Online) endAttempt() {
	if o.attempt != nil {
		o.attempt.cancel()
		o.attempt = nil
	}
}

// Tick keeps the room going, whatever screen is in front. It comes before that screen's own tick.
func (o *Online) Tick() {
	if o.attempt != nil && !o.parts.Kit.Stack.Holds(o.attempt.dialog) {
		o.abandonAttempt()
	}
	if o.room != nil {
		o.room.tick()
	}
}

// InRoom reports whether another machine may be waiting for this one's ticks.
func (o *Online) InRoom() bool { return o.room != nil }

// OwnName is what a room calls this machine's player, and "" outside one.
func (o *Online) OwnName() string {
	if o.room == nil || o.attempt != nil {
		return ""
	}
	return o.room.name(o.room.net.Lobby().Me)
}

// Configure follows a change of the settings.
func (o *Online) Configure() {
	if o.room != nil {
		o.room.net.SetSeat(o.mySeat(o.room.net.Lobby().Me))
		o.room.net.SetRules(o.parts.Prefs.Config().Rules.Engine())
	}
}

func (o *Online) closeRoom() {
	if r := o.room; r != nil {
		o.room = nil
		r.close()
		o.hangUp(r.connection)
	}
}

func (o *Online) hangUp(c connection) { o.closing = append(o.closing, c.close()) }

// leave closes the room, and goes back to the choice between hosting and joining.
func (o *Online) leave() {
	o.closeRoom()
	o.parts.ShowTitle()
	o.Open()
}

// Close leaves any room, and gives the goodbyes a little time to get out.
func (o *Online) Close() {
	o.abandonAttempt()
	deadline := time.After(3 * time.Second)
	for _, done := range o.closing {
		select {
		case <-done:
		case <-deadline:
			return
		}
	}
}
