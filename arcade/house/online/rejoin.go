package online

import (
	"crypto/rand"
	"time"

	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
)

// rejoinTime is how long after its last match a room may well be open still.
const rejoinTime = 3 * time.Hour

// recall gives a visit its ticket: the last one if the room is the same, so that the host knows us again.
func (o *Online) recall(v store.Visit) store.Visit {
	if last := o.parts.Store.Visit(); last.Ticket != "" && last.Code == v.Code && (v.Code != "" || last.Address == v.Address) {
		v.Ticket, v.Stake = last.Ticket, last.Stake
	} else {
		v.Ticket = rand.Text()
	}
	return v
}

// keepVisit saves the way back in, in case the game dies.
func (r *room) keepVisit() {
	if r.door == nil {
		r.visit.Seen, r.visit.Over = time.Now(), false
		r.online.parts.Store.SetVisit(r.visit)
	}
}

func (o *Online) endVisit(v store.Visit) {
	v.Over = true
	o.parts.Store.SetVisit(v)
}

// brokenVisit is the last visit, if a mishap ended it not long ago.
func (o *Online) brokenVisit() (v store.Visit, found bool) {
	v = o.parts.Store.Visit()
	return v, v.Ticket != "" && !v.Over && time.Since(v.Seen) < rejoinTime
}

// OfferRejoin asks, as the game starts, whether to go back to a room that it dropped out of.
func (o *Online) OfferRejoin() {
	if v, found := o.brokenVisit(); found {
		o.parts.Kit.Ask("rejoin", text.Format("%s's room", v.Host), text.T("You dropped out of this online room. Your wins are kept."),
			o.rejoinButton(v), ui.Button(text.T("No, leave it"), "", func() { o.endVisit(v) }))
	}
}

func (o *Online) rejoinRow() []ui.Item {
	v, found := o.brokenVisit()
	if !found {
		return nil
	}
	it := o.rejoinButton(v)
	it.Value, it.Help = text.Format("%s's room", v.Host), text.T("You dropped out of this online room. Your wins are kept.")
	return []ui.Item{it}
}

// rejoinButton starts from the Online menu, so that a try that fails can be repeated.
func (o *Online) rejoinButton(v store.Visit) ui.Item {
	return ui.Button(text.T("Rejoin"), "", func() {
		o.leave()
		o.visit(entrance{visit: v})
	})
}
