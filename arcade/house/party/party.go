// Package party is the house for an evening of 3 to 16 entrants: its set-up, the page between matches and the ceremony.
// Who meets whom is up to package tournament.
package party

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/data/store"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

// Parts is what a party works with.
type Parts struct {
	Kit      *ui.Kit
	Inbox    *ui.Inbox
	Prefs    *prefs.Prefs
	Store    *store.Store
	Router   *input.Router
	Runner   *play.Runner
	Viewer   *viewer.Viewer
	Careers  *career.Keeper
	Options  *options.Menus
	EventLog *session.EventLog
	Seeded   bool // the command line gave the runner its seed

	Rumble    func(pad input.Device, strength float64, duration time.Duration)
	Warn      func(problem string)
	ShowTitle func()
}

// Party is the house.
type Party struct {
	parts  Parts
	roster players.Roster
	pads   *pads
	lineup *lineup.Lineup

	stored    saved.Party // as this window last read or saved it
	borrowed  []string    // the keys of the party's flags that this run was not given
	firstSeed uint64      // of this run

	draft   saved.Party            // what the set-up shows
	minutes int                    // that the host has, from which the draft's format is proposed; 0 leaves it to them
	t       *tournament.Tournament // nil while no party is on screen

	sides     []int   // the entrants who are up next, or playing
	billing   billing // of their match
	announced bool    // their match is in the event log
	board     *boardScreen
	results   ui.Screen                    // of the last match, under the board
	seated    [engine.MaxSeats]players.Who // before the party
}

// New returns a house with no party on.
func New(p Parts) *Party {
	party := &Party{
		parts: p, firstSeed: p.Runner.Seed, roster: players.Roster{Store: p.Store}, pads: &pads{router: p.Router, names: map[input.Device]string{}},
		lineup: &lineup.Lineup{Kit: p.Kit, Router: p.Router, Config: p.Prefs.Config, Seats: p.Prefs.Seats, Careers: p.Careers},
	}
	party.lineup.Help = seatedHelp{party}
	// A power cut may have fallen between the party's file and the players'.
	if t, err := tournament.Open(p.Store.Party()); err == nil && party.roster.Follows(&t.Party) {
		party.roster.Follow(&t.Party)
	}
	return party
}

// worthKeeping is false for no party, and for one that is still only a list of names.
func worthKeeping(t *tournament.Tournament) bool {
	return t != nil && (len(t.Steps) > 0 || slices.ContainsFunc(t.Entrants, func(e saved.Entrant) bool { return e.Assist > 0 || e.OwnsPad }))
}

// Open is the title's row.
func (p *Party) Open() {
	t := p.unfinished()
	if t == nil {
		p.openSetup()
		return
	}
	p.offer(t, p.carryOn(), ui.Button(text.T("New party"), "", p.openSetup))
}

// OfferSaved asks at launch about a party that was cut short, until it is declined.
func (p *Party) OfferSaved() {
	if t := p.unfinished(); t != nil && !t.Declined {
		p.offer(t, p.carryOn(), ui.Button(text.T("Not now"), "", func() {
			p.parts.Store.DeclineParty(t.ID)
			p.parts.Kit.Toasts.Notify(text.T("Choose Party to carry on later"))
		}))
	}
}

func (p *Party) carryOn() ui.Item {
	return ui.Button(text.T("Carry on"), "", p.resume)
}

func (p *Party) offer(t *tournament.Tournament, choices ...ui.Item) {
	about := text.Facts(formatName(t.Format), text.Format("%d entrants", len(t.Entrants)), text.Format("%d matches played", t.Matches()))
	next := text.Format("Up next: %s", listNames(t.Entrants, t.Next()))
	p.parts.Kit.Ask("party-offer", text.T("A party is not over"), about+"\n"+next, choices...)
}

// Start begins the party that the command line asks for. The same command takes up the same party, if that was cut short.
func (p *Party) Start(asked Request) {
	p.draft, p.minutes = asked.draft(), 0
	for _, e := range asked.entrants {
		p.enter(e)
	}
	t := p.unfinished()
	switch {
	case !worthKeeping(t):
		p.begin()
	case asked.describes(t, p.draft.Entrants):
		p.resume()
		p.parts.Kit.Toasts.Notify(text.T("The party carries on where it stopped"))
	default:
		p.offer(t, p.carryOn(), ui.Button(text.T("Start the new party"), "", p.begin))
	}
}

func (p *Party) begin() {
	p.draft = p.planned()
	t, err := tournament.Open(p.draft)
	if err != nil {
		p.parts.Kit.Refuse(text.Format("A party needs at least %d entrants", tournament.MinEntrants))
		return
	}
	p.stored = p.parts.Store.Party()
	p.takeUp(t)
}

// takeUp puts a party on screen, in place of the one in p.stored.
func (p *Party) takeUp(t *tournament.Tournament) {
	p.t, p.seated = t, p.parts.Prefs.Seats.Everyone()
	t.ID, t.Declined = cmp.Or(t.ID, rand.Text()[:12]), false
	for i := range t.Entrants {
		p.followPlayer(&t.Entrants[i], t.Entrants)
	}
	p.pads.borrow()
	if p.parts.Prefs.Settings.Flagged(options.FirstTo.Key) {
		t.Rounds = 0
	}
	p.recallFlags()
	p.announced = false
	if !p.save() {
		p.catchUp()
		return
	}
	p.show(nil)
}

// advance saves the party and shows what comes next. Given the ranking before a result, it shows that result arriving.
func (p *Party) advance(before []int) {
	p.announced = false
	if !p.save() {
		p.catchUp()
		return
	}
	if p.t.Over() {
		p.crown()
	}
	p.show(before)
}

func (p *Party) crown() {
	champion := &p.t.Entrants[p.t.Ranking()[0]]
	p.parts.EventLog.Champion(champion.Name)
	p.parts.Careers.Give(champion.Player, career.PartyWinner)
}

func (p *Party) show(before []int) {
	kit := p.parts.Kit
	for kit.Stack.Holds(p.results) && !kit.Stack.Showing(p.results) {
		kit.Stack.Pop()
	}
	if !kit.Stack.Holds(p.results) {
		kit.LeaveAll()
	}
	p.pads.unseat()
	kit.Sound.SetStakes(0)
	if p.t.Over() {
		p.openCeremony()
	} else {
		p.openBoard(before)
	}
}

// leave goes to the title. The party stays saved.
func (p *Party) leave() {
	p.parts.Kit.LeaveAll()
	p.t, p.board, p.results = nil, nil, nil
	p.pads.giveBack()
	p.parts.Kit.Sound.SetStakes(0)
	p.returnFlags()
	p.parts.Prefs.Seat(p.seated)
	p.parts.ShowTitle()
}

func formatName(format string) string { return text.Named("party", format) }
