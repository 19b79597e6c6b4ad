package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"isodrop/engine"
	"isodrop/engine/plainfile"
)

// A file is the magic, three little-endian uint32s (version, length of the file, length of the header),
// the header in JSON, the checksums, the edges, any edits in JSON, and a CRC-32 of all that.
const (
	magic          = "ISODROP REPLAY\r\n"
	pairVersion    = 1 // of a replay with one board or two
	formatVersion  = 2
	prefixBytes    = len(magic) + 3*wordBytes
	wordBytes      = 4
	maxHeaderBytes = 16 << 10
)

// Encode returns the contents of a replay file.
func (r *Replay) Encode() ([]byte, error) {
	if err := r.validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnwritable, err)
	}
	edits, err := encodeEdits(r.edits)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnwritable, err)
	}
	head, err := json.Marshal(r.header(len(edits)))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnwritable, err)
	}
	var body []byte
	for _, sum := range r.checksums {
		body = binary.LittleEndian.AppendUint32(body, sum)
	}
	return seal(r.version(), head, slices.Concat(body, r.edges, edits)), nil
}

func (r *Replay) version() int {
	if r.Setup.Listed() > 2 {
		return formatVersion
	}
	return pairVersion
}

func seal(version int, head, body []byte) []byte {
	size := prefixBytes + len(head) + len(body) + wordBytes
	file := append(make([]byte, 0, size), magic...)
	for _, word := range []int{version, size, len(head)} {
		file = binary.LittleEndian.AppendUint32(file, uint32(word))
	}
	file = append(append(file, head...), body...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

func unseal(file []byte) (head, body []byte, err error) {
	switch {
	case len(file) == 0:
		return nil, nil, ErrEmpty
	case !strings.HasPrefix(magic, string(file[:min(len(file), len(magic))])):
		return nil, nil, ErrNotReplay
	case len(file) < prefixBytes+wordBytes:
		return nil, nil, ErrCut
	}
	word := func(at int) int64 { return int64(binary.LittleEndian.Uint32(file[at:])) }
	version, size, headBytes := word(len(magic)), word(len(magic)+wordBytes), word(len(magic)+2*wordBytes)
	end := len(file) - wordBytes
	switch {
	case version > formatVersion:
		return nil, nil, ErrNewer
	case len(file) > maxFileBytes:
		return nil, nil, ErrTooLarge
	case size > int64(len(file)) && size <= maxFileBytes:
		return nil, nil, ErrCut
	case version == 0, size != int64(len(file)), word(end) != int64(crc32.ChecksumIEEE(file[:end])),
		headBytes > int64(min(maxHeaderBytes, end-prefixBytes)):
		return nil, nil, ErrAltered
	}
	content := file[prefixBytes:end]
	return content[:headBytes], content[headBytes:], nil
}

// Decode reads the contents of a replay file, and refuses one that is cut, altered or newer.
// Whether it plays out as recorded is for [Replay.Verify] to say.
func Decode(file []byte) (*Replay, error) {
	head, body, err := unseal(file)
	if err != nil {
		return nil, err
	}
	var h header
	if err := json.Unmarshal(head, &h); err != nil {
		return nil, fmt.Errorf("%w: its header cannot be read", ErrAltered)
	}
	// A field that we do not know is a rule that we cannot follow.
	strict := json.NewDecoder(bytes.NewReader(head))
	strict.DisallowUnknownFields()
	if strict.Decode(new(header)) != nil || slices.ContainsFunc(h.Needs, unknownNeed) {
		return nil, ErrNewer
	}
	r := h.replay()
	if r.edits, body, err = cutEdits(body, h.EditBytes); err != nil {
		return nil, err
	}
	for len(body) >= wordBytes && len(r.checksums) <= r.Ticks/checksumEvery {
		r.checksums, body = append(r.checksums, binary.LittleEndian.Uint32(body)), body[wordBytes:]
	}
	r.edges = slices.Clone(body)
	if err := r.validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrAltered, err)
	}
	return r, nil
}

// ReadFile reads and decodes a replay file. Its errors name the path.
func ReadFile(path string) (*Replay, error) {
	file, err := plainfile.Read(path, MaxFileMB)
	if errors.As(err, new(plainfile.TooLargeError)) {
		return nil, &FileError{path, ErrTooLarge}
	} else if err != nil {
		return nil, err
	}
	r, err := Decode(file)
	if err != nil {
		return nil, &FileError{path, err}
	}
	return r, nil
}

func (r *Replay) validate() error {
	if err := r.Setup.Validate(); err != nil {
		return err
	}
	for _, text := range slices.Concat(r.Names[:], r.Seats[:], r.lookWords()) {
		if text != label(text) {
			return errors.New("a name is too long or holds control characters")
		}
	}
	switch {
	case !slices.Contains(engine.Modes(), r.Mode), r.Setup.Rules.Solo != r.Mode.Solo(), r.Setup.HasBoss() != (r.Mode == engine.Boss),
		r.Setup.Rules.SharedWell != (r.Mode == engine.Coop):
		return errors.New("its mode is unknown or does not fit its rules")
	case r.Ticks < 0 || r.Ticks > MaxTicks || len(r.edges) > maxEdgeBytes:
		return errors.New("its length is beyond the limits")
	case !slices.Contains([]Ending{Finished, Forfeited, Stopped}, r.Ending), r.Winner < engine.NoSeat, int(r.Winner) >= r.Setup.Listed():
		return errors.New("its ending is unknown")
	case len(r.checksums) != r.Ticks/checksumEvery+1:
		return errors.New("checksums are missing")
	}
	c := r.firstEdge()
	for !c.ended && c.tick <= r.Ticks && c.seat < r.Setup.Seats() {
		c.next()
	}
	if !c.ended || c.broken {
		return errors.New("it holds a press that cannot have happened")
	}
	return r.validateEdits()
}
