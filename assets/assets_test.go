package assets

import (
	"os"
	"testing"
)

func TestTheEmbeddedConfigIsTheRootOne(t *testing.T) {
	root, err := os.ReadFile("../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if string(root) != DefaultConfig {
		t.Error("config.yaml and assets/config.yaml differ; run go generate ./assets")
	}
}
