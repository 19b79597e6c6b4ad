package search

// Each feature is the index of a weight, or of the first of a table of weights.
const (
	// The state beside the board.
	fBackToBack = 0
	fCombo      = fBackToBack + 1
	fSpare      = fCombo + comboSteps
	fWaiting    = fSpare + 8
	fRisen      = fWaiting + 1

	// Height.
	fHeadroom       = fRisen + 1
	fCentreHeadroom = fHeadroom + headroomSteps
	fMeanHeight     = fCentreHeadroom + headroomSteps
	fHeightSum      = fMeanHeight + headroomSteps

	// Slots for a T.
	fReadySlot = fHeightSum + 1     // by slots before it, lines, and whether the spare is a T
	fOpenSlot  = fReadySlot + 2*2*2 // by shape, and the cubes that its two rows lack
	fSlotLines = fOpenSlot + 3*gapSteps*gapSteps

	// Holes.
	fTuckable     = fSlotLines + 4
	fSealed       = fTuckable + 1
	fSealedRows   = fSealed + 1
	fCrowdedRows  = fSealedRows + 1
	fRoofs        = fCrowdedRows + 1
	fRoofRows     = fRoofs + 1
	fCover        = fRoofRows + 1
	fTopCover     = fCover + 1
	fCave         = fTopCover + coverSteps // by roof, gap and both neighbours
	fRowFragments = fCave + 3*3*caveSteps*caveSteps

	// The skyline without the well.
	fBumps   = fRowFragments + 1
	fCliffs  = fBumps + 1
	fSpread  = fCliffs + 1
	fSkyline = fSpread + spreadSteps // by three steps in a row
	fEdge    = fSkyline + slopes*slopes*slopes

	// The well.
	fWellColumn = fEdge + slopes*slopes
	fWellReady  = fWellColumn + 5
	fWellDepth  = fWellReady + 2*readySteps
	fWellMouth  = fWellDepth + 6*5 // by whether it is a slot, and the three steps around it
	fWellRows   = fWellMouth + 2*slopes*slopes*slopes

	// Features is the number of weights.
	Features = fWellRows + 4*gapSteps*gapSteps
)

const (
	comboSteps    = 6
	headroomSteps = 22
	gapSteps      = 6
	coverSteps    = 10
	caveSteps     = 6
	spreadSteps   = 14
	readySteps    = 10
	steepest      = 3 // a higher step in the skyline looks like this one
	slopes        = 2*steepest + 1
)

// groups names the features in a file of weights, in the order of their indices.
var groups = []struct {
	name  string
	first int
}{
	{"back_to_back", fBackToBack}, {"combo", fCombo}, {"spare", fSpare}, {"waiting", fWaiting}, {"risen", fRisen},
	{"headroom", fHeadroom}, {"centre_headroom", fCentreHeadroom}, {"mean_height", fMeanHeight}, {"height_sum", fHeightSum},
	{"ready_slot", fReadySlot}, {"open_slot", fOpenSlot}, {"slot_lines", fSlotLines},
	{"tuckable", fTuckable}, {"sealed", fSealed}, {"sealed_rows", fSealedRows}, {"crowded_rows", fCrowdedRows},
	{"roofs", fRoofs}, {"roof_rows", fRoofRows}, {"cover", fCover}, {"top_cover", fTopCover}, {"cave", fCave},
	{"row_fragments", fRowFragments},
	{"bumps", fBumps}, {"cliffs", fCliffs}, {"spread", fSpread}, {"skyline", fSkyline}, {"edge", fEdge},
	{"well_column", fWellColumn}, {"well_ready", fWellReady}, {"well_depth", fWellDepth}, {"well_mouth", fWellMouth},
	{"well_rows", fWellRows},
}
