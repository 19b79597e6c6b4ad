package pages

// Metal is how hard a medal is to win.
type Metal uint8

// The metals.
const (
	Bronze Metal = iota
	Silver
	Gold
)

// Medal is a disc with a picture on it, or a character's portrait.
type Medal struct {
	Name     string
	Icon     Icon
	Metal    Metal
	Portrait int // a level, in place of the disc
	Won      bool
}

// MedalColumns is how many medals stand in a row.
const MedalColumns = 8

// Medals is a player's cabinet. Each is a row to a [Hit].
type Medals struct {
	Title, Subtitle string
	Medals          []Medal
	Cursor          int
	How, When       string // of the one under the cursor
	Look            Look
	Prompts         []Prompt
}

// Prize announces what someone has just won, over any page.
type Prize struct {
	Title, Names string
	Medals       []Medal
}

// Progress is a player's charts, one over another, through the same weeks.
type Progress struct {
	Title, Subtitle string
	Weeks           []string // the oldest first
	Cursor          int      // the week whose figures are shown
	Charts          []Trend
	Look            Look
	Prompts         []Prompt
}

// Trend is one chart. It has one line or two.
type Trend struct {
	Title string
	Empty string // is shown while no line has a point
	Lines []Line
}

// Line has a value for each week, which is 0 where there is none, and the same in words.
type Line struct {
	Name    string // tells two apart
	Values  []float64
	Figures []string
}

// The icons that only medals have.
const (
	QuadIcon    Icon = "quad"
	SpinIcon    Icon = "spin"
	ChainIcon   Icon = "chain"
	ComboIcon   Icon = "combo"
	SparkleIcon Icon = "sparkle"
	ShieldIcon  Icon = "shield"
	HeartIcon   Icon = "heart"
	CrownIcon   Icon = "crown"
	GlobeIcon   Icon = "globe"
	MedalIcon   Icon = "medal"
)
