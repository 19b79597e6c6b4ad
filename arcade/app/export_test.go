package app

const MaxCatchUp = maxCatchUp

var TellOfStore = (*App).tell
