package store

import (
	"path/filepath"
	"testing"
)

func TestEveryStoredFileHasASampleThatOpens(t *testing.T) {
	for _, d := range OpenReadOnly(t.TempDir()).documents {
		samples, err := filepath.Glob(filepath.Join("testdata", "v*", d.fileName()))
		if err != nil || len(samples) == 0 {
			t.Errorf("%s has no sample: %v", d.fileName(), err)
		}
		for _, sample := range samples {
			for _, fault := range OpenReadOnly(filepath.Dir(sample)).faults {
				t.Errorf("%s: %v", sample, fault.Problem)
			}
		}
	}
}
