package config

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"os"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/parse"
)

func (s *Settings) hasOwnPIN() bool { return s.value(pinKey) != "" && s.value(pinKey) != parse.NoPIN }

// NeedsMadePIN reports whether there is a price, but neither a PIN nor "pin: none". Then the game makes one.
func (s *Settings) NeedsMadePIN() bool {
	return s.value(pinKey) == "" && (s.value(priceKey) != "0" || s.file.sets(priceKey))
}

// MakePIN gives a kiosk a random PIN if it needs one and has never had one made, and reports whether it did.
// The PIN is kept in [Settings.Choices].
func (s *Settings) MakePIN() bool {
	if !s.kiosk || !s.NeedsMadePIN() || s.choices.PIN != "" {
		return false
	}
	pin, _ := rand.Int(rand.Reader, big.NewInt(1_000_000)) // the system's reader never fails
	s.choices.PIN = fmt.Sprintf("%06d", pin)
	s.build()
	return true
}

// HidePIN makes a config file that holds a PIN, and that everyone may read, its owner's alone.
// A file that only a group may read is left, because that is how a service reads it.
func (o Options) HidePIN() error {
	path := o.Locate()
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Mode().Perm()&0o004 == 0 {
		return nil
	}
	data, _ := readFile(path) // a file that cannot be read is reported when it is loaded
	if !document.HoldsPIN(data) || os.Chmod(path, info.Mode().Perm()&0o700) == nil {
		return nil
	}
	return errorIn(path, mistake.New("every user of this machine can read the PIN in it", "let only the game's user or group read the file"))
}
