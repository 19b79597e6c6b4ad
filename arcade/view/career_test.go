package view

import (
	"fmt"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/view/pages"
)

func careerScenes(name string) []scene {
	cabinet := &pages.Medals{Title: "Medals", Subtitle: name, How: "Clear four rows with one piece.", When: "2027-01-04", Prompts: somePrompts}
	for i := range 4 * pages.MedalColumns {
		cabinet.Medals = append(cabinet.Medals, pages.Medal{Name: "Four at once", Icon: pages.QuadIcon, Metal: pages.Metal(i % 3), Won: i%2 == 0})
	}
	charts, line := &pages.Progress{Title: name, Cursor: 3, Prompts: somePrompts}, pages.Line{Name: "Pieces a second"}
	for week := range 52 {
		value := float64(week % 9)
		charts.Weeks, line.Values, line.Figures = append(charts.Weeks, "2027-01-04"), append(line.Values, value), append(line.Figures, fmt.Sprint(value))
	}
	charts.Charts = []pages.Trend{{Title: "Sprint time", Lines: []pages.Line{line, line}}, {Title: "Speed", Lines: []pages.Line{line}}, {Title: "Accuracy", Empty: "Nothing yet"}}
	duel := against(3)
	duel.Boards[0].Name, duel.Boards[0].Look = name, pages.Look{Colour: "pink", Emblem: cast.Portrait(1)}
	prize := &pages.Prize{Title: name + " wins medals", Names: "Four at once", Medals: []pages.Medal{cabinet.Medals[0], {Portrait: 2}}}
	return []scene{
		{"medals", func(v *View) { v.Medals(cabinet) }}, {"progress", func(v *View) { v.Progress(charts) }},
		{"portrait-worn", func(v *View) { v.Play(duel) }},
		{"prize", func(v *View) {
			v.Medals(cabinet)
			v.Prize(prize)
		}},
	}
}
