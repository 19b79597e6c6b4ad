package learn

import (
	"isodrop/arcade/text"
	"isodrop/engine"
)

// lesson is a few exercises on one subject.
type lesson struct {
	id        string // as progress is stored
	title     text.Message
	opponent  bool // there is a second board, for garbage to go to
	exercises []exercise
}

// exercise is a position, and what to do in it.
type exercise struct {
	says     text.Message
	shows    buttons // the keys that go with those words
	position engine.Position
	solution buttons // where its pieces land is outlined
	goals    []goal  // one for each piece; any way of meeting them counts
	// dropsWhen, if set, drops the piece for a player who has not been taught that yet.
	dropsWhen func(g *engine.Game, target engine.Piece) bool
}

type buttons = []engine.Button

const (
	left, right = engine.Left, engine.Right
	cw, ccw     = engine.RotateCW, engine.RotateCCW
	soft, drop  = engine.SoftDrop, engine.HardDrop
	hold        = engine.Hold
)

func board(queue string, rows ...string) engine.Position {
	return engine.Position{Queue: queue, Board: rows}
}

// basics is how many of the course's lessons come before the puzzles.
const basics = 8

var course = [...]lesson{
	{id: "move", title: "Move", exercises: []exercise{{
		says: "Move the piece until its ghost, at the bottom, sits in the gold outline.", shows: buttons{left, right},
		position: board("S"), solution: buttons{left, left, left, drop}, goals: []goal{onTarget}, dropsWhen: aimed,
	}, {
		says: "The ghost shows where a piece will land. Hold a direction to slide to the wall.", shows: buttons{left, right},
		position: board("T", ".SS.......", "SS........"), solution: buttons{right, right, right, right, drop}, goals: []goal{onTarget}, dropsWhen: aimed,
	}}},
	{id: "turn", title: "Turn", exercises: []exercise{{
		says: "Turn the piece until it matches the outline.", shows: buttons{cw},
		position: board("J"), solution: buttons{cw, drop}, goals: []goal{onTarget}, dropsWhen: aimed,
	}, {
		says: "It turns the other way too. Turn this one back, then move it.", shows: buttons{ccw, left, right},
		position: board("T", "....JJ....", "....J.....", "....J....."), solution: buttons{ccw, left, left, drop}, goals: []goal{onTarget}, dropsWhen: aimed,
	}}},
	{id: "drop", title: "Drop", exercises: []exercise{{
		says: "In a game, pieces fall by themselves. Hold soft drop to bring one down sooner.", shows: buttons{soft},
		position: board("T"), solution: buttons{soft, drop}, goals: []goal{anywhere}, dropsWhen: landed,
	}, {
		says: "Hard drop lands a piece at once. Move to the outline, then drop.", shows: buttons{left, right, drop},
		position: board("I", "....T.....", "...TTT...."), solution: buttons{right, right, right, drop}, goals: []goal{onTarget},
	}}},
	{id: "line", title: "Clear a line", exercises: []exercise{{
		says: "A full row vanishes. Clear rows to keep your stack from the top.", shows: buttons{left, right, drop},
		position: board("I", "......XX..", "....XXXXXX"), solution: buttons{left, left, left, drop}, goals: []goal{clears(1)},
	}, {
		says: "One piece can fill several rows. Clear all three.", shows: buttons{ccw, left, right, drop},
		position: board("L", "......XX..", "X..XXXXXXX", "XX.XXXXXXX", "XX.XXXXXXX"), solution: buttons{ccw, left, left, drop}, goals: []goal{clears(3)},
	}}},
	{id: "hold", title: "Hold", exercises: []exercise{{
		says: "This piece does not fit. Put it in HOLD, and drop the next one.", shows: buttons{hold, drop},
		position: board("SI", "XX........", "XXX....XXX"), solution: buttons{hold, drop}, goals: []goal{clears(1)}, //text:exempt pieces
	}, {
		says: "Hold again to swap for the piece you kept. It works once for each piece.", shows: buttons{hold, left, right, drop},
		position: engine.Position{Queue: "Z", Hold: "O", Board: []string{"X.........", "XXXXXXX..X", "XXXXXXX..X"}},
		solution: buttons{hold, right, right, right, drop}, goals: []goal{clears(2)},
	}}},
	{id: "holes", title: "Avoid holes", exercises: []exercise{{
		says: "A covered gap is a hole, and its row cannot be filled. Place this piece without one.", shows: buttons{left, right, drop},
		position: board("S", "..XXXXXXX."), solution: buttons{left, left, left, drop}, goals: []goal{leavesNoHole},
	}, {
		says: "Turn a piece until it fits the ground. Leave no hole.", shows: buttons{cw, left, right, drop},
		position: board("Z", "XXXXXX.XX."), solution: buttons{cw, right, right, drop}, goals: []goal{leavesNoHole},
	}}},
	{id: "attack", title: "Attack", opponent: true, exercises: []exercise{{
		says: "Clear two or more rows at once to send garbage, which pushes your opponent up. Whoever reaches the top loses.", shows: buttons{cw, left, right, drop},
		position: board("J", "X.........", "XXXXXXX..X", "XXXXXXX.XX", "XXXXXXX.XX"), solution: buttons{cw, right, right, right, drop}, goals: []goal{clears(2)},
	}}},
	{id: "cancel", title: "Cancel", opponent: true, exercises: []exercise{{
		says: "The red meter is garbage about to rise. Attack first to cancel it.", shows: buttons{cw, left, right, drop},
		position: engine.Position{Queue: "I", Incoming: 2, Board: []string{"XXXXXXX.XX", "XXXXXXX.XX", "XXXXXXX.XX"}},
		solution: buttons{cw, right, right, drop}, goals: []goal{clears(3)},
	}}},

	{id: "quad", title: "Quads", opponent: true, exercises: []exercise{{
		says: "Four rows at once is a quad, and sends four. Keep one column open for the long piece.", shows: buttons{cw, left, right, drop},
		position: board("I", "XX........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."),
		solution: buttons{cw, right, right, right, right, drop}, goals: []goal{clears(4)},
	}, {
		says: "The long piece has come too soon. Keep it, fill the gap, then make a quad.", shows: buttons{hold, cw, drop},
		position: board("IOS", ".....XX...", "X..XXXXXX.", "X..XXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."), //text:exempt pieces
		solution: buttons{hold, left, left, left, drop, hold, cw, right, right, right, right, drop}, goals: []goal{leavesNoHole, clears(4)},
	}}},
	{id: "combo", title: "Combos", opponent: true, exercises: []exercise{{
		says: "Clearing with piece after piece is a combo, and sends more as it grows. Clear with all three.", shows: buttons{left, right, drop},
		position: board("IOT", "XXX....XXX", "XXXXXXX..X", "XXXXXXX..X", "X...XXXXXX"), //text:exempt pieces
		solution: buttons{drop, right, right, right, drop, left, left, drop}, goals: []goal{clears(1), clears(1), clears(1)},
	}}},
	{id: "t-spin", title: "T-spins", opponent: true, exercises: []exercise{{
		says: "Point the T right, soft drop it into the slot, and turn it again. This T-spin sends four.", shows: buttons{cw, soft, drop},
		position: board("T", "XX........", "X...XXXXXX", "XX.XXXXXXX"), solution: buttons{cw, left, left, soft, cw, drop}, goals: []goal{spins},
	}, {
		says: "A slot needs a roof. Build one with the square, then spin the T in under it.", shows: buttons{cw, soft, drop},
		position: board("OT", "XXXXXX...X", "XXXXXXX.XX"), //text:exempt pieces
		solution: buttons{right, drop, cw, right, right, right, soft, cw, drop}, goals: []goal{anywhere, spins},
	}}},
}
