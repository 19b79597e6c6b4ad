package online

import (
	"isodrop/arcade/link"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
)

func (o *Online) host(how entrance) {
	o.try(how, text.T("Opening a room"), "", o.network.host(o.mySeat(netplay.HostID).Name))
}

// doorman is what a host's room knows of those who come to it.
type doorman struct {
	knock       *link.Knock        // that is waiting for an answer
	question    ui.Screen          // about it; nil until the host has time
	askers      []int              // watchers whose wish to play has not been put to the host
	mismatch    *link.VersionError // the last that was told
	relayFailed bool               // once, and so the ways in that need none are offered

	watchingByCodeOnly bool
}

func (r *room) answerDoor() {
	r.door.SetPolicy(link.Policy{OffersWatching: !r.watchingByCodeOnly, BetweenMatches: !r.net.Playing()})
	select {
	case conn := <-r.door.Guests():
		if conn.Role() == link.Watcher {
			r.net.AddWatcher(line{conn})
		} else {
			r.net.AddPlayer(line{conn})
		}
	default:
	}
	if r.knock == nil {
		r.takeKnock()
	} else {
		r.followKnock()
	}
	if len(r.askers) > 0 && !r.online.parts.Runner.InMatch() && !r.kit.Stack.TopIs(ui.Overlay) {
		r.askAboutAsker()
	}
	if mismatch := r.door.Status().Mismatch; mismatch != r.mismatch {
		r.mismatch = mismatch
		r.kit.Toasts.Notify(text.Format("Someone could not join. %s", r.online.explain(mismatch).advice))
	}
}

func (r *room) takeKnock() {
	select {
	case r.knock = <-r.door.Knocks():
		r.question = nil
	default:
	}
}

// followKnock asks the host about someone who has no code: between matches, or in one that waits for its other player.
func (r *room) followKnock() {
	select {
	case <-r.knock.Gone():
		r.kit.Stack.PopThrough(r.question)
		r.knock = nil
		return
	default:
	}
	stuck := r.contest != nil && r.net.Playing() && r.contest.match.StillFor() >= netplay.LongSilence
	switch {
	case r.question == nil && (stuck || !r.online.parts.Runner.InMatch()):
		r.askAboutKnock(r.knock)
	case r.question != nil && !r.kit.Stack.Holds(r.question):
		r.knock.Refuse()
		r.knock = nil
	}
}

func (r *room) askAboutKnock(knock *link.Knock) {
	name := shownName(netplay.CleanName(knock.Name), "")
	wish := text.Format("%s is on this network, and wants to play.", name)
	if knock.Role == link.Watcher {
		wish = text.Format("%s is on this network, and wants to watch.", name)
	}
	r.kit.Sound.Play(sound.Join)
	r.kit.Ask("knock", text.T("Someone is knocking"), wish,
		ui.Button(text.T("Let them in"), "", func() {
			r.knock = nil
			knock.Admit()
		}),
		ui.Button(text.T("Turn them away"), "", nil))
	r.question = r.kit.Stack.Top()
}

// postponeKnock keeps a question that the game itself is about to close from counting as a refusal.
func (r *room) postponeKnock() {
	r.kit.Stack.PopThrough(r.question)
	r.question = nil
}

// invitationRows are what a friend needs to find the room.
func (r *room) invitationRows() []ui.Item {
	status := r.door.Status()
	items := []ui.Item{r.codeRow(), r.watchCodeRow()}
	r.relayFailed = r.relayFailed || status.Relay == link.Failed
	if status.Relay != link.Off {
		items = append(items, r.relayRow(&status))
	}
	if status.Relay != link.Off && !r.relayFailed {
		return items
	}
	if status.Router == link.Ready {
		return append(items, r.copyRow("Copy the address", "Your router forwards this port while the room is open. A friend further away needs it, and the code.", status.Public.String()))
	}
	if len(status.Addresses) > 0 {
		items = append(items, r.copyRow("Copy the address", "This machine's own. Beyond this network it needs a VPN, or IPv6 with the port opened in the router.", status.Addresses[0].String()))
	}
	return append(items, r.routerRow(&status))
}

func (r *room) codeRow() ui.Item {
	return r.copyRow("Copy the code", "Send it to your friend. On this network they can also pick your room from a list.", r.door.Code().String())
}

func (r *room) watchCodeRow() ui.Item {
	return r.copyRow("Copy the watching code", "Up to eight people can watch with it. They play only if you let them.", r.door.WatchCode().String())
}

func (r *room) copyRow(label, help text.Message, value string) ui.Item {
	it := ui.Button(text.T(label), text.T(help), func() { r.kit.Copy(value) })
	it.Value = value
	return it
}

func (r *room) relayRow(status *link.RoomStatus) ui.Item {
	it := ui.Fact(text.T("Relay"), text.T("Connecting…"))
	switch status.Relay {
	case link.Ready:
		it.Value, it.Help = text.T("Ready"), text.Format("The code works from anywhere, for a friend whose relay is %s too.", r.online.network.relayInUse())
	case link.Failed:
		why := r.online.explain(status.RelayErr)
		it.Value, it.Help = why.title, why.advice
	default:
	}
	return it
}

func (r *room) routerRow(status *link.RoomStatus) ui.Item {
	it := ui.Button(text.T("Ask the router for a port"),
		text.T("We run no public server. For a friend further away, open a port until the room closes, or name a relay."), r.door.AskRouter)
	switch status.Router {
	case link.Trying:
		it.Value = text.T("Asking…")
	case link.Failed:
		why := r.online.explain(status.RouterErr)
		it.Value, it.Help = why.title, why.advice
	default:
	}
	return it
}
