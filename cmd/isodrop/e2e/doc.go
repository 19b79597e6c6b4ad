// Package e2e tests the real binary from outside: real key events on a private X display, virtual pads,
// the event log, the picture and the sound. Its tests have the build tag e2e, and `make test` runs them.
package e2e
