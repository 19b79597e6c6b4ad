package seat

import (
	"strings"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
)

func TestParse(t *testing.T) {
	for text, want := range map[string][2]string{
		"human":                      {"human", "Human"},
		" Human ":                    {"human", "Human"},
		"none":                       {"none", "Nobody"},
		"cpu:1":                      {"cpu:1", "CPU 1"},
		"CPU: 10":                    {"cpu:10", "CPU 10"},
		`tbp:"/opt/my bots/Fast" -v`: {`tbp:"/opt/my bots/Fast" -v`, "Fast"},
	} {
		spec, err := Parse(text)
		again, _ := Parse(spec.String())
		if got := [2]string{spec.String(), spec.Name()}; err != nil || got != want || again != spec {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestParseNamesTheMistake(t *testing.T) {
	for text, want := range map[string]string{
		"": "is not a seat", "robot": "is not a seat", "human:2": "is not a seat",
		"cpu": "use cpu:1 to cpu:10", "cpu:0": "not a computer level", "cpu:11": "not a computer level", "cpu:x": "not a computer level",
		"tbp": "command is missing", `tbp:""`: "command is missing", `tbp:"bot`: "open quote", "tbp:bot | tee log": "without a shell",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestOnlyComputersHaveDrivers(t *testing.T) {
	for spec, want := range map[Spec]bool{{}: false, {none: true}: false, CPU(3): true} {
		if driver, err := spec.Open(bot.Options{}); err != nil || (driver != nil) != want {
			t.Errorf("%v: got %v, %v", spec, driver, err)
		}
	}
}

func TestOutsideBotsNeedTheModernRules(t *testing.T) {
	modern, classic, outside := engine.Modern(), engine.Classic(), Spec{command: "bot"}
	if outside.Check(&modern) != nil || outside.Check(&classic) == nil || CPU(1).Check(&classic) != nil {
		t.Error("only the outside bot under the classic rules should be refused")
	}
}
