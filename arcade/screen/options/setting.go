package options

import (
	"math"
	"slices"
	"strconv"

	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Setting is a menu row that shows and changes one key.
type Setting struct {
	Key         string
	Label, Help text.Message
	Step        int                     // of a number; 0 is 1
	Unit        text.Message            // with a verb for the number
	Values      []string                // to offer in place of all that the key takes
	Names       map[string]text.Message // of values; the catalogue has a choice's as KEY.VALUE
}

// Row returns a setting's row.
func (o *Menus) Row(s Setting) ui.Item {
	value, about := o.Prefs.Get(s.Key), config.Describe(s.Key)
	it := ui.Spinner(text.T(s.Label), s.show(value, about.Kind), text.T(s.Help), func(step int) { o.Prefs.Set(s.Key, s.next(value, about, step)) })
	if number, err := strconv.ParseFloat(value, 64); err == nil && about.Kind == config.Fraction {
		it.HasBar, it.Bar = true, number
	} else if err == nil && about.Min == 0 && about.Max == 100 {
		it.HasBar, it.Bar = true, number/100
	}
	return it
}

// Rows returns a row for each setting.
func (o *Menus) Rows(settings ...Setting) []ui.Item {
	items := make([]ui.Item, len(settings))
	for i, s := range settings {
		items[i] = o.Row(s)
	}
	return items
}

func (s *Setting) show(value string, kind config.Kind) string {
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case s.Names[value] != "":
		return text.T(s.Names[value])
	case kind == config.Switch && value == "true":
		return text.T("On")
	case kind == config.Switch:
		return text.T("Off")
	case kind == config.Fraction:
		return text.Format("%d%%", int(math.Round(number*100)))
	case err == nil && s.Unit != "":
		return text.Format(s.Unit, int(number))
	}
	return text.Named(s.Key, value)
}

func (s *Setting) next(value string, about config.Description, step int) string {
	number, _ := strconv.ParseFloat(value, 64)
	values := s.Values
	switch {
	case values != nil:
	case about.Kind == config.Switch:
		values = []string{"false", "true"}
	case about.Kind == config.Fraction:
		return strconv.FormatFloat(max(0, min(math.Round(number*10)+float64(step), 10))/10, 'g', -1, 64)
	case about.Kind == config.Number:
		return strconv.Itoa(max(about.Min, min(int(number)+step*max(s.Step, 1), about.Max)))
	default:
		values = about.Choices
	}
	return neighbour(values, value, step)
}

// neighbour steps round a list. A number that is not in it goes to the nearest one on that side.
func neighbour(values []string, value string, step int) string {
	i := slices.Index(values, value)
	if number, err := strconv.Atoi(value); i < 0 && err == nil {
		i = slices.IndexFunc(values, func(v string) bool {
			n, err := strconv.Atoi(v)
			return err != nil || n > number
		})
		i, step = ui.Wrap(i, len(values)+1), min(step, 0)
	}
	return values[ui.Wrap(i+step, len(values))]
}

// playerRow chooses whose settings a page shows.
func (o *Menus) playerRow(side *engine.Seat) ui.Item {
	return ui.Spinner(text.T("Player"), o.playerName(*side), text.T("Each player has their own."), func(step int) {
		*side = engine.Seat(ui.Wrap(int(*side)+step, engine.MaxSeats))
	})
}

func (o *Menus) playerName(side engine.Seat) string {
	return text.Name(o.Prefs.Config().Players[side].Name)
}

// FirstTo is the length of a match, which both set-up and the operator's menu offer.
var FirstTo = Setting{Label: "First to", Key: "rules.first_to", Help: "The rounds that win a match."}

// EvenItUp is offered by both set-up and a party's rules.
var EvenItUp = Setting{Label: "Even it up", Key: "rules.even_it_up", Help: "Sets assist from the two ratings, and moves it towards the loser after each match."}

// Items is offered for versus wherever it is played on one machine.
var Items = Setting{Label: "Items", Key: "rules.items", Help: "Gifts in the pieces fire items, as in Frenzy. Never online."}
