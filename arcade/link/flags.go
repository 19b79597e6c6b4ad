package link

// IsLoopback reports whether an address in the options would keep a Room or a Conn to this machine.
func IsLoopback(text string) bool {
	a, err := parseAddress(text, DefaultPort)
	return err == nil && a.ip.IsLoopback()
}

// CheckListen is CheckAddress for a Listen, which may also stand for every address or for any port.
func CheckListen(text string) error {
	_, err := parseAddress(text, DefaultPort)
	return err
}
