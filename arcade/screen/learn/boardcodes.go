package learn

import (
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/fumen"
)

func (p *practiceScreen) pasteBoard() {
	pages, err := fumen.Decode(p.kit.Clipboard.Paste())
	if err != nil {
		p.kit.Refuse(text.Format("The clipboard holds no board: %s", text.Explain(err)))
		return
	}
	p.openCode(pages)
}

func (p *practiceScreen) openCode(pages []fumen.Page) {
	p.pages = pages
	p.turnTo(0)
	if len(pages) > 1 {
		p.kit.Toasts.Notify(text.Format("This code has %d pages. Turn them under Tools.", len(pages)))
	}
}

// turnTo opens a page of the code. One that does not fit the well starts a new game, in a well that it fits.
func (p *practiceScreen) turnTo(page int) {
	p.shown, p.start = page, positionOf(&p.pages[page])
	if rules := p.match().Rules; !hasRoom(rules, &p.start) || rules.Width != fumen.Width {
		rules.Width = fumen.Width
		p.begin(rules)
	} else {
		p.startAgain()
	}
	if field := p.pages[page].Field; field != field.Cleared() {
		p.kit.Toasts.Notify(text.T("The board's full rows were cleared"))
	}
}

// positionOf leaves out full rows, which no game can have and no piece has earned.
func positionOf(page *fumen.Page) engine.Position {
	field := page.Field.Cleared()
	position := engine.Position{Board: field.Rows()}
	hold, queue := page.Pieces()
	if hold != engine.Empty {
		position.Hold = hold.String()
	}
	for _, kind := range queue[:min(len(queue), engine.MaxQueue)] {
		position.Queue += kind.String()
	}
	return position
}

// copyBoard copies the stack, the held piece and the pieces that are in sight.
func (p *practiceScreen) copyBoard() {
	m := p.match()
	position := m.Position(0)
	if m.Rules.Width != fumen.Width || len(position.Board) > fumen.Height {
		p.kit.Refuse(text.Format("A fumen code holds a board %d wide and up to %d high", fumen.Width, fumen.Height))
		return
	}
	space, _ := engine.ParseSpace(&m.Rules, position.Board) // the engine drew it
	var field fumen.Field
	for y := range field {
		for x := range field[y] {
			field[y][x] = space.At(x, y)
		}
	}
	queue := make([]engine.Kind, 1+m.Rules.Previews)
	for i := range queue {
		queue[i], _ = engine.ParseKind(position.Queue[i : i+1])
	}
	p.kit.Copy(fumen.Encode(&field, m.Games[0].Held, queue))
}
