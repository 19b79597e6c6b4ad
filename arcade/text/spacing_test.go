package text

import "testing"

func TestChineseHasSpacesOnlyBesideLatinLettersAndFigures(t *testing.T) {
	t.Cleanup(Load(English).Use)
	for _, c := range []struct{ code, name, want string }{
		{"zh", "小明", "正在等待小明同意。"},
		{"zh", "小 明", "正在等待小 明同意。"},
		{"zh", "玩家 2", "正在等待玩家 2 同意。"},
		{"zh", "Ana", "正在等待 Ana 同意。"},
		{"zh", "等", "正在等待等同意。"},
		{"en", "小明", "Waiting for 小明 to let you in."},
	} {
		Load(c.code).Use()
		if got := Format("Waiting for %s to let you in.", c.name); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
