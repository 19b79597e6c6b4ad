//go:build !linux

package sdlhost

import "github.com/veandco/go-sdl2/sdl"

func cacheComposeTable()                 {}
func bypassCompositor(*sdl.Window, bool) {}
func catchLostDisplay()                  {}
func activateOnX11(*sdl.Window) bool     { return false }
