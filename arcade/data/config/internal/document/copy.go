package document

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// copyEncodings are those that a stored copy of a config may be in.
var copyEncodings = []encoding.Encoding{
	encoding.Nop, charmap.Windows1252,
	unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
}

// ReadCopy reads a kiosk's stored copy of its config, or returns nil. The release that stored it may have taken more
// than this one does, and the kiosk must keep its price and PIN, so a value that is now refused is only left out.
func ReadCopy(data []byte, schema *Schema) *Document {
	for _, e := range copyEncodings {
		text, _ := e.NewDecoder().Bytes(data) // these replace what they cannot read
		if e == encoding.Nop && bytes.Count(text, []byte{0}) < len(text)/4 {
			text = bytes.TrimRight(text, "\x00")
		}
		if d, problem := read(text, schema, true); problem == nil && len(d.Values) > 0 {
			return d
		}
	}
	return nil
}
