package app

const MaxCatchUp = maxCatchUp

var TellOfStore = (*App).tell

func (a *App) Quitting() bool { return a.quitting }
