package online

import (
	"errors"
	"os"

	"isodrop/arcade/link"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/text"
)

// explanation is what went wrong, and what to do about it.
type explanation struct{ title, advice string }

type failure struct {
	cause         error
	title, advice text.Message
}

var failures = []failure{
	{link.ErrBadCode, "That is not a room code", "A code has 12 letters and digits, and never I, O, 0 or 1. Ask the host to send it again."},
	{link.ErrBadAddress, "That is not an address", "Give an IPv4 or IPv6 address or a name, with or without a port, such as 192.0.2.7:27460."},
	{link.ErrNameNotFound, "No machine has that name", "Check the spelling of the address, and that this machine is online."},
	{link.ErrPortInUse, "Another program is using that port", "Close it, or give --listen another port."},
	{link.ErrNoNetwork, "This machine cannot use the network", "Check that it is connected, and that a firewall lets Isodrop use UDP."},
	{link.ErrLocalDenied, "The local network is closed to Isodrop", "On macOS, allow it under Privacy & Security, Local Network. Elsewhere, check this machine's firewall and VPN."},
	{link.ErrNoAnswer, "The host does not answer", "Check the address, and that the room is still open. The host's router and firewall must let its UDP port through. If they cannot, use a relay."},
	{link.ErrNoRoom, "No open room has that code", "Check the code, and that you both name the same relay."},
	{link.ErrWrongCode, "That is the wrong code", "The room at that address has another. A room gets a new code each time it opens."},
	{link.ErrTooManyGuesses, "Too many wrong codes", "Wait a minute, check the code, and try again."},
	{link.ErrFull, "The room is full", "It has no place for you just now. Ask the host to make room, or to send you the watching code."},
	{link.ErrRefused, "The host did not let you in", "Ask them to look at their screen, or to give you the room's code."},
	{link.ErrRelayUnreachable, "The relay does not answer", "Check its address, that isodrop-relay runs there, and that its UDP port is open."},
	{link.ErrRelayFull, "The relay is full", "Try again in a few minutes, or use another relay."},
	{link.ErrNoRouter, "No router answers", "Switch UPnP on in the router, or forward the port by hand, or use a relay."},
	{link.ErrRouterRefused, "The router refused", "Allow UPnP in the router, or forward the port by hand, or use a relay."},
	{link.ErrNoLeases, "The router would never close the port", "So it was not opened. Forward the port by hand, or use a relay."},
	{link.ErrSharedAddress, "Your router has no public address", "Your provider shares one among many homes. Let your friend host, or use a relay."},
	{errLoopbackOnly, "This game keeps to this machine", "It was started with a loopback address. Start it without one to reach another machine."},
	{netplay.ErrWeAreOlder, "Your game is too old", "The other player's Isodrop is newer. Update yours, and try again."},
	{netplay.ErrTheyAreOlder, "The other game is too old", "Your Isodrop is newer. Ask the other player to update theirs."},
	{netplay.ErrFoul, "The other game sent nonsense", "It may be damaged or altered. Ask the other player to install Isodrop again."},
	{netplay.ErrLeft, "The host closed the room", "Ask them for a new code to play again."},
	{netplay.ErrLost, "The connection was lost", "Check both machines' networks. While the room stays open, you can rejoin it and keep your wins."},
	{netplay.ErrRemoved, "The host sent you away", "Ask them before you join again."},
}

// These stand in where the cause alone does not say enough.
var (
	noRoomNearby = failure{
		title:  "No room on this network has that code",
		advice: "To reach a friend further away, give the host's address too, or name a relay. We run no public server.",
	}
	olderThanRelay = failure{title: "Your game is too old for the relay", advice: "Update Isodrop, and try again."}
	relayIsOlder   = failure{title: "The relay is too old", advice: "Ask whoever runs it to update isodrop-relay."}
)

func (f *failure) explanation() explanation { return explanation{text.T(f.title), text.T(f.advice)} }

func (o *Online) explain(err error) explanation {
	version, mismatch := errors.AsType[*link.VersionError](err)
	switch {
	case errors.Is(err, link.ErrNoRoom) && o.network.relayInUse() == "":
		return noRoomNearby.explanation()
	case errors.Is(err, link.ErrLeft):
		err = netplay.ErrLeft
	case errors.Is(err, link.ErrLost), errors.Is(err, link.ErrTooSlow):
		err = netplay.ErrLost
	case errors.Is(err, link.ErrProtocol):
		err = netplay.ErrFoul
	case !mismatch:
	case version.Relay && version.WeAreOlder:
		return olderThanRelay.explanation()
	case version.Relay:
		return relayIsOlder.explanation()
	case version.WeAreOlder:
		err = netplay.ErrWeAreOlder
	default:
		err = netplay.ErrTheyAreOlder
	}
	for _, f := range failures {
		if !errors.Is(err, f.cause) {
			continue
		}
		why := f.explanation()
		if refusal, known := errors.AsType[*os.SyscallError](err); known {
			why.advice += " (" + text.Explain(refusal.Err) + ")"
		}
		return why
	}
	return explanation{text.T("The connection failed"), text.Format("Check both machines' networks, and try again. The system said: %s", text.Explain(err))}
}
