package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"isodrop/arcade/text"
	"isodrop/engine/plainfile"
)

const (
	formatVersion = 1
	// The limits are what can be parsed within a second. A list of empty entries is short, but slow.
	maxDocumentMB     = 4
	maxDocumentValues = 200_000
)

func tooManyValues(file []byte) bool { return bytes.Count(file, []byte(",")) >= maxDocumentValues }

// envelope is the outside of every JSON file.
type envelope struct {
	Version  float64         `json:"version"`
	Checksum string          `json:"checksum,omitempty"`
	Data     json.RawMessage `json:"data"`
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

// encode refuses to make a file that the next start would refuse to read.
func encode[T contents[T]](name string, value T) ([]byte, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	file, err := json.MarshalIndent(envelope{formatVersion, checksumOf(name, data), data}, "", "  ")
	if len(file) >= maxDocumentMB*plainfile.MB {
		return nil, plainfile.TooLargeError{Megabytes: maxDocumentMB}
	}
	if tooManyValues(file) {
		return nil, text.Errorf("it holds more than %d values", maxDocumentValues)
	}
	return append(file, '\n'), err
}

// reading is what can be made of one file.
type reading[T contents[T]] struct {
	raw      []byte
	value    T
	parsed   bool  // there is a value
	verified bool  // and the checksum holds
	err      error // nil if the checksum holds, or the file parses and has none
}

func decode[T contents[T]](name string, raw []byte) reading[T] {
	r := reading[T]{raw: raw, err: errDamaged}
	// Windows' editors save with a byte order mark, or as UTF-16.
	plain, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return r
	}
	var file envelope
	err = json.Unmarshal(plain, &file)
	if file.Version > formatVersion {
		r.err = errNewer
		return r
	}
	var value *T
	if err != nil || file.Version != formatVersion || tooManyValues(file.Data) || json.Unmarshal(file.Data, &value) != nil || value == nil {
		return r
	}
	checked, ok := (*value).checked()
	if !ok {
		return r
	}
	r.value, r.parsed, r.verified = checked, true, file.Checksum == checksumOf(name, file.Data)
	if r.verified || file.Checksum == "" {
		r.err = nil
	}
	return r
}
