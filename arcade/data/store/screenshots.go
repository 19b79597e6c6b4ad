package store

import (
	"bytes"
	"image"
	"image/png"

	"isodrop/arcade/text"
)

// maxWaitingScreenshots is low because a 4K frame takes 33 MB until it is encoded.
const maxWaitingScreenshots = 3

// SaveScreenshot queues a picture, which the caller must no longer change, and returns the path of its PNG file.
// No screenshot is ever removed. If too many are waiting already, it reports a problem and returns "".
func (s *Store) SaveScreenshot(picture image.Image) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.shots.waiting) >= maxWaitingScreenshots {
		s.report(text.Errorf("The screenshot is not saved, because earlier ones are still waiting for the disk"))
		return ""
	}
	return s.path(s.shots.folder, s.shots.add(s, "", func() ([]byte, error) {
		var out bytes.Buffer
		err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, picture)
		return out.Bytes(), err
	}))
}
