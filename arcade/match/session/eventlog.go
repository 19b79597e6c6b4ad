package session

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"gopkg.in/natefinch/lumberjack.v2"

	"isodrop/arcade/data/logwriter"
	"isodrop/arcade/text/terminal"
	"isodrop/engine"
)

const (
	logQueue     = 4096 // lines that may wait for a slow reader: minutes of play
	logMegabytes = 20
)

// EventLog writes one JSON object a line on its own goroutine, so that it never holds up a frame.
// A nil log writes nothing.
type EventLog struct{ writer *logwriter.Writer[logEntry] }

type logEntry struct {
	name  string // empty for an event of the engine
	text  string
	more  string
	names [engine.MaxSeats]string
	count int
	event engine.Event
}

// logLine has every field of the log. Each event fills in its own.
type logLine struct {
	Event     string         `json:"event"`
	Tick      *int           `json:"tick,omitempty"`
	Name      string         `json:"name,omitempty"`
	Names     []string       `json:"names,omitempty"`
	Seat      engine.Seat    `json:"seat,omitempty"`
	Piece     string         `json:"piece,omitempty"`
	Cells     [][2]int       `json:"cells,omitempty"`
	Lines     *int           `json:"lines,omitempty"`
	Spin      string         `json:"spin,omitempty"`
	Rows      int            `json:"rows,omitempty"`
	Holes     []int8         `json:"holes,omitempty"`
	Winner    *int           `json:"winner,omitempty"`
	Winners   *[]engine.Seat `json:"winners,omitempty"`
	To        engine.Seat    `json:"to,omitempty"`
	Place     int            `json:"place,omitempty"`
	Damage    *int           `json:"damage,omitempty"`
	State     string         `json:"state,omitempty"`
	Credits   *int           `json:"credits,omitempty"`
	Code      string         `json:"code,omitempty"`
	WatchCode string         `json:"watch_code,omitempty"`
	Waited    *int           `json:"waited,omitempty"`
	Count     int            `json:"count,omitempty"`
	Blocked   bool           `json:"blocked,omitempty"`
}

// OpenEventLog appends to a file, which is rotated when it grows large, or writes to a pipe or a device.
// A room's playing code is left out if another user can read the log, or could when it was opened and so may hold it open.
func OpenEventLog(path string) (*EventLog, error) {
	// Opening a named pipe for writing alone would wait for its reader.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, fmt.Errorf("cannot write the event log: %w", err)
	}
	wasPrivate := private(path)
	keepsSecrets := func() bool { return wasPrivate && private(path) }
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return newEventLog(file, keepsSecrets), nil
	}
	if err := file.Close(); err != nil {
		return nil, fmt.Errorf("cannot write the event log: %w", err)
	}
	return newEventLog(&lumberjack.Logger{Filename: path, MaxSize: logMegabytes, MaxBackups: 1}, keepsSecrets), nil
}

// NewEventLog returns a log that writes to out, which no other user may read, and closes it in the end.
func NewEventLog(out io.WriteCloser) *EventLog { return newEventLog(out, func() bool { return true }) }

func newEventLog(out io.WriteCloser, keepsSecrets func() bool) *EventLog {
	return &EventLog{logwriter.New(out, logQueue, logwriter.Format[logEntry]{
		Line: func(entry logEntry) []byte {
			line := entry.line()
			if line.Code != "" && !keepsSecrets() {
				line.Code = ""
			}
			return line.json()
		},
		Dropped: func(count int) []byte { return logLine{Event: "dropped", Count: count}.json() },
	})}
}

func (line logLine) json() []byte {
	text, _ := json.Marshal(line) // it holds only strings and whole numbers
	return append(terminal.Escape(text), '\n')
}

// Close writes what is waiting, unless the reader is stuck.
func (l *EventLog) Close() {
	if l != nil {
		l.writer.Close()
	}
}

func (l *EventLog) add(entry logEntry) {
	if l != nil {
		l.writer.Add(entry)
	}
}

// Screen logs the screen that is now shown.
func (l *EventLog) Screen(name string) { l.add(logEntry{name: "screen", text: name}) }

// Music logs the tune or the file that starts to play.
func (l *EventLog) Music(name string) { l.add(logEntry{name: "music", text: name}) }

// Device logs that a seat's pad has "joined" or is "lost".
func (l *EventLog) Device(seat engine.Seat, state string) {
	l.add(logEntry{name: "device", count: int(seat), text: state})
}

// Credit logs the kiosk's credits.
func (l *EventLog) Credit(credits int) { l.add(logEntry{name: "credit", count: credits}) }

// Room logs the codes of the room that this machine has opened.
func (l *EventLog) Room(code, watchCode string) {
	l.add(logEntry{name: "room", text: code, more: watchCode})
}

// Peer logs that the other machine has "joined" or "left", or that the match is "waiting" for it or has it "back".
func (l *EventLog) Peer(state string) { l.add(logEntry{name: "peer", text: state}) }

// Ending logs why an online match is over, and for how many ticks this machine's board had to wait in it.
func (l *EventLog) Ending(state string, waited int) {
	l.add(logEntry{name: "ending", text: state, count: waited})
}

// Fixture logs the entrants of a party's match, by board from the left.
func (l *EventLog) Fixture(names []string) {
	entry := logEntry{name: "fixture"}
	entry.count = copy(entry.names[:], names)
	l.add(entry)
}

// Champion logs who has won a party.
func (l *EventLog) Champion(name string) { l.add(logEntry{name: "champion", text: name}) }

var loggedEvents = [...]string{
	engine.EventLock: "lock", engine.EventAttack: "attack", engine.EventGarbage: "garbage",
	engine.EventOut: "out", engine.EventBack: "back", engine.EventRound: "round", engine.EventMatch: "match",
	engine.EventItem:   "item",
	engine.EventDamage: "damage", engine.EventAnswer: "answer", engine.EventWarning: "warning", engine.EventBossMove: "move",
	engine.EventFury: "fury", engine.EventStrike: "strike",
}

// Game logs those of a match's events that the log has lines for.
func (l *EventLog) Game(events []engine.Event) {
	for i := range events {
		if loggedEvents[events[i].Kind] != "" {
			l.add(logEntry{event: events[i]})
		}
	}
}

func (entry *logEntry) line() logLine {
	switch entry.name {
	case "fixture":
		return logLine{Event: entry.name, Names: entry.names[:entry.count]}
	case "screen", "music", "champion":
		return logLine{Event: entry.name, Name: entry.text}
	case "device":
		return logLine{Event: entry.name, Seat: engine.Seat(entry.count + 1), State: entry.text}
	case "room":
		return logLine{Event: entry.name, Code: entry.text, WatchCode: entry.more}
	case "peer":
		return logLine{Event: entry.name, State: entry.text}
	case "ending":
		return logLine{Event: entry.name, State: entry.text, Waited: &entry.count}
	case "credit":
		return logLine{Event: entry.name, Credits: &entry.count}
	}
	e := &entry.event
	line := logLine{Event: loggedEvents[e.Kind], Tick: &e.Tick, Seat: e.Seat + 1}
	switch e.Kind {
	case engine.EventLock:
		line.Piece, line.Lines, line.Spin = e.Piece.Kind.String(), &e.Clear.Lines, e.Clear.Spin.String()
		for _, c := range e.Piece.Cells() {
			line.Cells = append(line.Cells, [2]int{c.X, c.Y})
		}
	case engine.EventAttack:
		line.Rows, line.To = e.Count, e.To+1
	case engine.EventOut:
		line.Place = e.Count
	case engine.EventItem:
		line.Name, line.To, line.Blocked = e.Item.String(), e.To+1, e.Blocked
	case engine.EventBack, engine.EventAnswer, engine.EventFury:
	case engine.EventStrike:
		line.Seat = 0
	case engine.EventDamage:
		line.Damage = &e.Count
	case engine.EventWarning, engine.EventBossMove:
		line.Name = engine.BossMove(e.Count).String()
	case engine.EventGarbage:
		line.Rows, line.Holes = e.Count, e.Holes[:e.Count]
	default:
		line.Seat, line.Winner = 0, new(int(e.Seat)+1)
		winners := []engine.Seat{}
		for _, seat := range (e.Winners | engine.SetOf(e.Seat)).List() {
			winners = append(winners, seat+1)
		}
		line.Winners = &winners
	}
	return line
}
