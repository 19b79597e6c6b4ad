package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const formatVersion = 1

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("it is from a newer version of the game, and is left alone")
)

// envelope is the outside of every JSON file. The checksum comes before the data, so that a cut file still has it.
type envelope struct {
	Version  float64         `json:"version"`
	Checksum string          `json:"checksum,omitempty"`
	Data     json.RawMessage `json:"data"`
}

func (e envelope) text() ([]byte, error) {
	text, err := json.MarshalIndent(e, "", "  ")
	return append(text, '\n'), err
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// checksumOf covers the name too, so that one file cannot pass for another.
func checksumOf(name string, data json.RawMessage) string {
	covered := bytes.NewBufferString(name)
	_ = json.Compact(covered, data) // what is not JSON matches no checksum
	return fingerprint(covered.Bytes())
}

func encode[T contents[T]](name string, value T) ([]byte, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return envelope{formatVersion, checksumOf(name, data), data}.text()
}

// trust says what vouches for the contents of a file.
type trust uint8

const (
	unusable    trust = iota // it has none
	unvouched                // it reads, but it is not as any game wrote it
	oldLayout                // it is laid out exactly as by a release that wrote no checksums
	checksummed              // its checksum is right
)

// reading is what can be made of one file.
type reading[T contents[T]] struct {
	text    []byte
	err     error // nil if it is well formed, or it has only been edited in a way that nothing shows
	trust   trust
	data    json.RawMessage
	value   T
	partial bool // the end of the data is missing
	cutOld  bool // it is broken, and begins as a release without checksums writes it
}

func decode[T contents[T]](name string, text []byte) reading[T] {
	r := reading[T]{text: text, err: errDamaged}
	// Windows' editors save with a byte order mark, or as UTF-16.
	if plain, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text); err == nil {
		text = plain
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	closed, wellFormed, partial := text, json.Valid(text), false
	if !wellFormed {
		closed, partial = closeCut(text)
		r.cutOld = bytes.HasPrefix(text, []byte("{\n  \"version\": 1,\n  \"data\": "))
	}
	var file envelope
	err := json.Unmarshal(closed, &file)
	if file.Version > formatVersion {
		r.err = errNewer
		return r
	}
	value, ok := decodeData[T](file.Data)
	if err != nil || !ok || file.Version != formatVersion {
		return r
	}
	r.data, r.value, r.partial, r.trust = file.Data, value, partial, unvouched
	switch {
	case file.Checksum == checksumOf(name, file.Data):
		r.trust, r.partial = checksummed, false
	case file.Checksum != "":
		return r
	case r.cutOld || hasOldLayout(text, value):
		r.trust = oldLayout
	}
	if wellFormed {
		r.err = nil
	}
	return r
}

func decodeData[T contents[T]](data json.RawMessage) (value T, ok bool) {
	var parsed *T
	if json.Unmarshal(data, &parsed) != nil || parsed == nil {
		return value, false
	}
	return (*parsed).checked()
}

// hasOldLayout tells the work of a release without checksums from a mishap that happens to parse.
// So a field that is added to a file needs omitzero or omitempty.
func hasOldLayout[T contents[T]](text []byte, value T) bool {
	data, dataErr := json.Marshal(value)
	old, err := envelope{Version: formatVersion, Data: data}.text()
	return cmp.Or(dataErr, err) == nil && bytes.Equal(text, old)
}

// closeCut returns a broken file up to the last whole member of its data, with the brackets closed again.
func closeCut(text []byte) (closed []byte, partial bool) {
	type stop struct {
		offset  int
		closers string
	}
	var stops []stop
	closers := ""
	for tokens := json.NewDecoder(bytes.NewReader(text)); len(stops) == 0 || closers != ""; {
		token, err := tokens.Token()
		if err != nil {
			break
		}
		end := int(tokens.InputOffset())
		switch token {
		case json.Delim('{'):
			closers = "}" + closers
			continue
		case json.Delim('['):
			closers = "]" + closers
			continue
		case json.Delim('}'), json.Delim(']'):
			closers = closers[1:]
		}
		if _, number := token.(float64); number && bytes.IndexAny(text[end:], ",\n") != 0 {
			break // it may have lost digits
		}
		if len(closers) <= 2 {
			stops = append(stops, stop{end, closers})
		}
	}
	for _, s := range slices.Backward(stops) {
		if closed := append(slices.Clone(text[:s.offset]), s.closers...); json.Valid(closed) {
			return closed, len(s.closers) == 2
		}
	}
	return nil, true
}
