package online

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"isodrop/arcade/data/store"
	"isodrop/arcade/link"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// joinPage takes a code, and lists the rooms on the local network for as long as it is open.
type joinPage struct {
	online *Online
	stop   context.CancelFunc
	looked bool
	rooms  []link.LocalRoom
	err    error
	code   string // as last entered, so that a slip is not typed again in full
}

func (o *Online) openJoin() {
	ctx, stop := context.WithCancel(context.Background())
	p := &joinPage{online: o, stop: stop}
	o.parts.Kit.OpenMenu(ui.MenuPage{Name: "join", Title: "Join", Items: p.items, Aside: p})
	go p.keepLooking(ctx, o.network.browse())
}

func (p *joinPage) keepLooking(ctx context.Context, browse func(context.Context) ([]link.LocalRoom, error)) {
	for ctx.Err() == nil {
		rooms, err := browse(ctx)
		p.online.parts.Inbox.Post(func() { p.found(rooms, err) })
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
}

func (p *joinPage) found(rooms []link.LocalRoom, err error) {
	if !p.looked || !slices.Equal(rooms, p.rooms) || (err == nil) != (p.err == nil) {
		p.looked, p.rooms, p.err = true, rooms, err
		p.online.parts.Kit.Stack.Changed()
	}
}

func (*joinPage) Compose(*pages.Menu)       {}
func (*joinPage) Handle(*input.Signal) bool { return false }
func (*joinPage) Tick()                     {}
func (p *joinPage) Close()                  { p.stop() }

// items has the rooms last, so that no row moves under the cursor when one appears.
func (p *joinPage) items() []ui.Item {
	o := p.online
	items := []ui.Item{
		ui.Heading(text.T("With a code")),
		ui.Button(text.T("Type the code"), text.T("The code on the host's screen lets you play. Its watching code lets you watch."), p.askForCode),
		ui.Button(text.T("Paste the code"), text.T("Joins with the code that you have copied."), p.pasteCode),
		o.addressRow(addressField{
			name: "address", label: "Host's address", value: o.network.At, set: func(address string) { o.network.At = address },
			help: "Needed only for a friend on another network when you have no relay. It is on the host's screen.",
		}),
		ui.Heading(text.T("On this network")),
	}
	for _, room := range p.rooms {
		name := shownName(netplay.CleanName(room.Name), "")
		it := ui.Button(name, text.T("Asks the host to let you in."), func() {
			o.visit(entrance{visit: o.recall(store.Visit{Address: room.Address.String(), Host: name})})
		})
		if it.Value = room.Address.Addr().String(); room.Full {
			it.Value, it.Help = text.T("Full"), text.T("It has both its players. You may be able to watch.")
		}
		items = append(items, it)
	}
	if len(p.rooms) == 0 {
		none := ui.Fact(text.T("Looking for rooms…"), "")
		if none.Help = text.T("A room appears here when a friend on this network chooses Host."); p.err != nil {
			why := o.explain(p.err)
			none.Label, none.Help = why.title, why.advice
		}
		items = append(items, none)
	}
	return items
}

func (p *joinPage) askForCode() {
	p.online.parts.Kit.OpenEntry(ui.Entry{
		Name: "code", Title: text.T("Room code"), Suggestion: p.code, Length: link.CodeLength, Group: link.CodeLength / 3, Seat: engine.NoSeat,
		Wheel: link.CodeAlphabet + " ", //text:exempt no words
		Pick: func(pasted string) string {
			if code, found := findCode(pasted); found {
				return code.String()
			}
			return pasted
		},
		Done: func(code string) {
			if p.code = code; code != "" {
				p.online.joinByCode(code, entrance{})
			}
		},
	})
}

func (p *joinPage) pasteCode() {
	kit := p.online.parts.Kit
	if code, ok := findCode(kit.Paste()); ok {
		p.online.joinByCode(code.String(), entrance{})
	} else {
		kit.Refuse(text.T("Copy your friend's code first"))
	}
}

// findCode reads a code by itself, or as the host's screen writes it within a message.
func findCode(message string) (link.Code, bool) {
	if code, err := link.ParseCode(message); err == nil {
		return code, true
	}
	for word := range strings.FieldsSeq(message) {
		word = strings.Trim(word, `.,:;!?"'()*`+"`")
		if code, err := link.ParseCode(word); err == nil && strings.EqualFold(word, code.String()) {
			return code, true
		}
	}
	return link.Code{}, false
}

func (o *Online) joinByCode(entered string, how entrance) {
	code, err := link.ParseCode(entered)
	if err != nil {
		o.refuse(how, err)
		return
	}
	how.visit = o.recall(store.Visit{Code: code.String(), Address: o.network.At, Relay: o.network.relayInUse()})
	o.visit(how)
}

// visit reaches someone else's room.
func (o *Online) visit(how entrance) {
	v := how.visit
	title, message := text.T("Connecting"), text.Format("Looking for room %s.", v.Code)
	if v.Code == "" {
		title, message = text.T("Knocking"), text.Format("Waiting for %s to let you in.", v.Host)+"\n"+text.T("A host answers between matches.")
	}
	o.try(how, title, message, o.network.visit(v, o.mySeat(netplay.HostID+1).Name))
}

func (o *Online) offerWatching(how entrance) {
	o.parts.Kit.Ask("full", text.T("The room is full"), text.T("You can watch, and ask the host for a turn."),
		ui.Button(text.T("Watch"), "", func() {
			how.visit.Watch = true
			o.visit(how)
		}),
		ui.Button(text.T("Cancel"), "", nil))
}

// addressField is a row that holds an address, or none.
type addressField struct {
	name        string // of its screen, in the event log
	label, help text.Message
	value       string
	set         func(string)
}

const addressLength = 64

func (o *Online) addressRow(f addressField) ui.Item {
	it := ui.Button(text.T(f.label), text.T(f.help), func() { o.askForAddress(f, f.value) })
	it.Value = cmp.Or(f.value, text.T("None"))
	return it
}

func (o *Online) askForAddress(f addressField, suggestion string) {
	o.parts.Kit.OpenEntry(ui.Entry{
		Name: f.name, Title: text.T(f.label), Subtitle: text.T("An IPv4 or IPv6 address or a name, with or without a port"),
		Suggestion: suggestion, Length: addressLength, KeepCase: true, Seat: engine.NoSeat,
		Wheel: "0123456789.:ABCDEFGHIJKLMNOPQRSTUVWXYZ-[] ", //text:exempt no words
		Done: func(address string) {
			if err := link.CheckAddress(address); err != nil {
				o.askForAddress(f, address)
				o.tell(o.explain(err))
			} else {
				f.set(address)
			}
		},
	})
}
