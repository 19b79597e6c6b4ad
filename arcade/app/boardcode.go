package app

import "isodrop/engine/fumen"

// BoardPage is one page of a fumen code.
type BoardPage struct {
	Comment string `json:"comment"`
	// Board is the field before the page's piece is placed, from its highest filled row down.
	Board []string `json:"board"`
}

// ReadBoardCode reads a fumen code, bare or inside a link.
func ReadBoardCode(code string) ([]BoardPage, error) {
	pages, err := fumen.Decode(code)
	if err != nil {
		return nil, err
	}
	listed := make([]BoardPage, len(pages))
	for i := range pages {
		listed[i] = BoardPage{Comment: pages[i].Comment, Board: pages[i].Field.Rows()}
	}
	return listed, nil
}
