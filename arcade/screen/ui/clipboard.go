package ui

import "isodrop/arcade/text"

// Clipboard is the system's, for text.
type Clipboard interface {
	Copy(text string) error
	Paste() string // "" if it holds no text
}

// Copy puts text on the clipboard, or else shows it until it has been read.
func (k *Kit) Copy(what string) {
	if k.Clipboard.Copy(what) != nil {
		k.Ask("no-clipboard", text.T("There is no clipboard here, so write it down"), what, Button(text.T("OK"), "", nil))
	} else {
		k.Toasts.Notify(text.Format("Copied: %s", what))
	}
}

// Paste returns the start of the clipboard's text, if it has any.
func (k *Kit) Paste() string {
	const most = 4096 // bytes
	pasted := k.Clipboard.Paste()
	return pasted[:min(len(pasted), most)]
}
