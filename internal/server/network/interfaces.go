package network

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// ownAddress is an address of one of this computer's network interfaces.
type ownAddress struct {
	netip.Prefix
	device net.Interface
}

func systemAddresses() (found []ownAddress) {
	devices, _ := net.Interfaces() // with none, the caller falls back on loopback
	for _, device := range devices {
		if device.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, ownAddress{prefix, device})
			}
		}
	}
	return found
}

// likeliestFirst returns the addresses that another device might reach, in the order in which phones
// in the same room are likely to.
func likeliestFirst(addresses []ownAddress) []ownAddress {
	addresses = slices.DeleteFunc(slices.Clone(addresses), func(a ownAddress) bool { return !a.Addr().IsGlobalUnicast() })
	slices.SortStableFunc(addresses, func(a, b ownAddress) int { return a.doubt() - b.doubt() })
	return addresses
}

// virtualDevice matches the interfaces of containers, virtual machines and VPNs that pass for Ethernet.
var virtualDevice = regexp.MustCompile(`(?i)^(br-|bridge|cni|docker|lx[cd]br|podman|tap|vbox|veth|virbr|virtualbox|vm|zt)|vpn`)

func (a ownAddress) doubt() int {
	switch {
	case a.isTunnel():
		return 4
	case virtualDevice.MatchString(a.device.Name):
		return 3
	case a.Addr().Is6():
		return 2
	case !a.Addr().IsPrivate():
		return 1
	}
	return 0
}

// isTunnel is true of a link that has no room for neighbours, whatever it is called.
func (a ownAddress) isTunnel() bool {
	const smallestNetwork = 29 // bits; a phone's hotspot has 28
	return a.device.Flags&net.FlagPointToPoint != 0 || len(a.device.HardwareAddr) == 0 || a.Addr().Is4() && a.Bits() > smallestNetwork
}
