package engine

// EventKind says what happened, and which fields of an [Event] tell more.
type EventKind uint8

// The events of one seat, then those of the match.
const (
	EventSpawn    EventKind = iota // Piece appeared
	EventMove                      // Piece moved sideways
	EventTurn                      // Piece turned; Clear.Spin is what a hard drop would lock it as
	EventSoftDrop                  // Piece was pushed down by Count rows
	EventHardDrop                  // Piece is where it landed after Count rows; a lock follows
	EventHold                      // Piece went into hold
	EventLock                      // Piece locked for Clear and Count points; Rows start to glow
	EventVanish                    // Rows were removed
	EventCancel                    // Count of To's waiting rows were cancelled: the seat's own, or a team-mate's
	EventAttack                    // Count rows were sent to To, after cancelling
	EventIncoming                  // Count rows from From joined the seat's queue
	EventGarbage                   // Count rows rose, open at Holes, the highest row first
	EventSolid                     // a sudden-death row rose
	EventLevel                     // the level is now Count
	EventTopOut                    // the seat's stack reached the top

	EventOut        // the seat is out of a crowded round, in place Count unless its team brings it back
	EventFreshBoard // the seat's well was emptied, for it to play on
	EventBack       // the seat is in again

	EventDamage     // the seat cost the boss, To, Count health: 0 if that bounced off; the boss's own is for topping out
	EventWarning    // the boss announced its move, the [BossMove] Count
	EventBossMove   // the boss made it
	EventMoveLands  // it changed the seat's board or next pieces
	EventAnswer     // the seat beat it
	EventFury       // the boss is nearly beaten, and its moves come sooner
	EventStrike     // the team's joint strike began; Seat is the boss
	EventStrikeOver // it ended, for Count damage

	EventSetback  // topping out of a party game cost Count lines or points
	EventKnockOut // the seat got Count points for making To top out
	EventItem     // Item fired at To, the seat itself if it helps, unless Blocked; it gained Count points, and removed Rows

	EventLift     // the partner's lock lifted Piece by Count rows, or with 0 sent it back to the top
	EventTeamwork // both helped to fill the cleared Rows, for Count points
	EventRelay    // the clear followed the partner's closely, for Count points

	EventRoundStart // the boards are fresh for round Count; Seat is NoSeat
	EventRound      // Winners won the round; Seat is the first of them, or NoSeat
	EventMatch      // the same for the match
)

// Event is one thing that happened.
type Event struct {
	Kind  EventKind
	Seat  Seat
	Tick  int // of the match
	Piece Piece
	Count int
	Clear Clear
	Rows  RowSet
	Holes [MaxRise]int8

	To, From Seat
	Winners  SeatSet
	Item     Item
	Blocked  bool // by a shield
}
