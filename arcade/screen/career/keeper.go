// Package career is what saved players earn: the way from a finished game to their medals, portraits and weekly figures,
// and the pages that show those.
package career

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/ui"
	"isodrop/engine/background"
	"isodrop/engine/bot/coach"
	"isodrop/engine/replay"
)

const coachNaps = 100 * time.Millisecond

// Keeper enters finished games in the careers of the saved players, and announces what they win. It belongs to the frame loop.
type Keeper struct {
	kit    *ui.Kit
	inbox  *ui.Inbox
	roster players.Roster

	prizes prizes

	open     context.Context // until Close
	stop     context.CancelFunc
	working  sync.WaitGroup
	coaching sync.Mutex  // one review runs at a time
	inPlay   atomic.Bool // pieces are falling, so it waits
}

// NewKeeper returns one that must be closed.
func NewKeeper(kit *ui.Kit, inbox *ui.Inbox, roster players.Roster) *Keeper {
	k := &Keeper{kit: kit, inbox: inbox, roster: roster}
	k.open, k.stop = context.WithCancel(context.Background())
	return k
}

// Close stops the coach, and waits until every medal is in the store.
func (k *Keeper) Close() {
	k.stop()
	k.working.Wait()
}

// Enter is the one way from a finished game, of any house and mode, to the careers of those who played it.
// The seats are the replay's. What takes a second look at the moves is done on a goroutine.
func (k *Keeper) Enter(result *records.Result, who players.Sides) {
	var games []*game
	kept, day := *result, k.roster.Store.Now()
	kept.Match = new(*result.Match)
	for seat := range result.Match.Seats() {
		if _, found := k.roster.Get(who[seat].ID); found && result.Forfeit == nil && result.Replay != nil {
			g := &game{Result: &kept, seat: seat, who: who}
			k.roster.AddToWeek(g.id(), day, g.week())
			games = append(games, g)
		}
	}
	if games == nil {
		return
	}
	k.working.Add(1)
	background.Go(func() {
		defer k.working.Done()
		deeds := deedsIn(kept.Replay)
		for _, g := range games {
			g.deeds = deeds[g.seat]
			k.award(g.id(), day, g.medals(), g.beaten())
		}
		k.review(kept.Replay, slices.DeleteFunc(games, func(g *game) bool { return !g.coached() }), day)
	})
}

func (k *Keeper) review(recorded *replay.Replay, games []*game, day time.Time) {
	if len(games) == 0 {
		return
	}
	k.coaching.Lock()
	defer k.coaching.Unlock()
	reviews, err := coach.Review(k.open, recorded, func(int) {
		background.GiveWay()
		for k.inPlay.Load() && k.open.Err() == nil {
			time.Sleep(coachNaps)
		}
	})
	if err != nil {
		return // the game is closing; the week does without this one's accuracy
	}
	for _, g := range games {
		if r := &reviews[g.seat]; r.Accuracy > 0 {
			k.roster.AddToWeek(g.id(), day, saved.Week{Moves: r.Moves, Marks: int(r.Accuracy*float64(r.Moves) + 0.5)})
			if r.Moves >= longGame && r.Accuracy >= sharpAccuracy {
				k.award(g.id(), day, []string{Sharp}, nil)
			}
		}
	}
}

// Give awards a medal that only a house can know of. For anyone who is not saved, or has it already, it does nothing.
func (k *Keeper) Give(id, medal string) { k.award(id, k.roster.Store.Now(), []string{medal}, nil) }

// award stores what is new of some medals and beaten characters. It may be called from any goroutine.
func (k *Keeper) award(id string, day time.Time, medals []string, beaten []int) {
	var won news
	k.roster.ChangeCareer(id, func(c *saved.Career) {
		for _, medal := range medals {
			if c.Medals[medal] == "" {
				c.Medals[medal], won.medals = day.Format(time.DateOnly), append(won.medals, medal)
			}
		}
		for _, level := range beaten {
			if !slices.Contains(c.Beaten, level) {
				c.Beaten, won.portraits = append(c.Beaten, level), append(won.portraits, level)
			}
		}
	})
	if p, found := k.roster.Get(id); found && len(won.medals)+len(won.portraits) > 0 {
		won.name = p.Name
		k.inbox.Post(func() { k.prizes.add(won) })
	}
}
