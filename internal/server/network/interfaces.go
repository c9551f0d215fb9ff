package network

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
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

// doubt is higher the less likely phones are to reach an address. Each cause outweighs all those after it.
func (a ownAddress) doubt() (doubt int) {
	for _, applies := range []bool{a.isTunnel(), a.isVirtual(), a.Addr().Is6(), !a.Addr().IsPrivate(), a.isFirstOfItsNetwork()} {
		doubt *= 2
		if applies {
			doubt++
		}
	}
	return doubt
}

// virtualName matches what containers, virtual machines and VPNs call their interfaces.
var virtualName = regexp.MustCompile(`(?i)^(br-|bridge|cni|docker|lx[cd]br|podman|tap|vbox|veth|virbr|virtualbox|vm|zt)|vpn|hamachi|loopback|zerotier`)

// virtualHardware is how the hardware addresses of such interfaces begin. Windows names many of them as it
// does a real one, such as "Ethernet 2".
var virtualHardware = []string{
	"0a:00:27", "08:00:27", // VirtualBox
	"00:50:56",          // VMware
	"00:15:5d",          // Hyper-V, and so WSL and Docker Desktop
	"00:1c:42",          // Parallels
	"00:ff",             // the TAP driver of OpenVPN and many others
	"00:05:9a",          // Cisco AnyConnect
	"02:50:41",          // GlobalProtect
	"00:09:0f",          // FortiClient
	"02:00:4c:4f:4f:50", // Windows's loopback adapter
}

func (a ownAddress) isVirtual() bool {
	hardware := a.device.HardwareAddr.String()
	return virtualName.MatchString(a.device.Name) || slices.ContainsFunc(virtualHardware, func(start string) bool { return strings.HasPrefix(hardware, start) })
}

// isFirstOfItsNetwork is true of an address such as 192.168.56.1. In a room's network the router has that
// one. If this computer has it, it probably made the network itself, for a program that the lists above lack.
func (a ownAddress) isFirstOfItsNetwork() bool { return a.Addr() == a.Masked().Addr().Next() }

// isTunnel is true of a link that other devices in the room cannot be on, such as a VPN's, whatever it is called.
func (a ownAddress) isTunnel() bool {
	const smallestNetwork = 29 // the longest prefix of a real network; a phone's hotspot is a /28
	return a.device.Flags&net.FlagPointToPoint != 0 || len(a.device.HardwareAddr) == 0 || a.Addr().Is4() && a.Bits() > smallestNetwork
}
