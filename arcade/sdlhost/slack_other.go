//go:build !linux

package sdlhost

func keepTime() {}
