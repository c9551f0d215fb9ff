package network

import (
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/tools/testenv"
)

func ethernet(name, prefix string) ownAddress {
	return ownAddress{netip.MustParsePrefix(prefix), net.Interface{Name: name, HardwareAddr: make([]byte, 6)}}
}

// laptop is a computer whose networks and clock a test changes.
type laptop struct {
	addresses []ownAddress
	now       time.Time
}

func (l *laptop) start(public PublicURL) *Locator {
	return &Locator{
		Listening: &net.TCPAddr{IP: net.IPv6zero, Port: 81}, PublicURL: public,
		Now: func() time.Time { return l.now }, interfaces: func() []ownAddress { return l.addresses },
	}
}

func (l *laptop) pass(d time.Duration) { l.now = l.now.Add(d) }

func TestTheAddressFollowsTheRoomsNetwork(t *testing.T) {
	l := laptop{[]ownAddress{ethernet("lo", "127.0.0.1/8"), ethernet("wlan0", "fe80::1/64")}, time.Unix(1, 0)}
	locator := l.start("")
	testenv.Expect(t, "with no network", locator.Address(AddressChoice{}), JoinAddress{"http://127.0.0.1:81/", "127.0.0.1:81", true})

	pointToPoint, noHardware := ethernet("a", "10.3.0.2/24"), ethernet("b", "10.4.0.2/24")
	pointToPoint.device.Flags, noHardware.device.HardwareAddr = net.FlagPointToPoint, nil
	l.addresses = append(l.addresses, ethernet("proton0", "10.2.0.2/32"), pointToPoint, noHardware)
	for _, better := range []ownAddress{
		ethernet("docker0", "172.17.0.1/16"), ethernet("wlan0", "2001:db8::1/64"), ethernet("eth0", "192.0.2.7/24"), ethernet("Wi-Fi", "172.20.10.2/28"),
	} {
		l.addresses = append(l.addresses, better)
		l.pass(interfacesLast)
		testenv.Expect(t, "the address", locator.Address(AddressChoice{}).Text, netip.AddrPortFrom(better.Addr(), 81).String())
	}
}

func TestVirtualAdaptersWithOrdinaryNamesComeAfterTheRoomsNetwork(t *testing.T) {
	adapter := func(name, hardware, prefix string) ownAddress {
		return ownAddress{netip.MustParsePrefix(prefix), net.Interface{Name: name, HardwareAddr: testenv.Must(net.ParseMAC(hardware))}}
	}
	virtualBox, wsl := adapter("Ethernet 2", "0a:00:27:00:00:0c", "192.168.56.1/24"), adapter("vEthernet (WSL)", "00:15:5d:01:02:03", "172.28.16.1/20")
	wifi := adapter("WLAN", "3c:a9:f4:01:02:03", "192.168.1.20/24")
	for name, c := range map[string]struct{ virtual, real ownAddress }{
		"VirtualBox":                 {virtualBox, wifi},
		"VirtualBox, on a campus":    {virtualBox, adapter("Wi-Fi", "3c:a9:f4:01:02:03", "198.51.100.7/22")},
		"VirtualBox, with a hotspot": {virtualBox, adapter("Local Area Connection* 2", "3e:a9:f4:01:02:03", "192.168.137.1/24")},
		"VMware":                     {adapter("Ethernet 3", "00:50:56:c0:00:08", "192.168.80.1/24"), wifi},
		"OpenVPN":                    {adapter("Ethernet 4", "00:ff:12:34:56:78", "10.8.0.6/24"), wifi},
		"AnyConnect":                 {adapter("以太网 2", "00:05:9a:3c:7a:00", "10.20.3.9/20"), wifi},
		"a program that is unknown":  {adapter("Ethernet 5", "12:34:56:78:9a:bc", "10.77.0.1/16"), wifi},
		"a switch on the real cable": {wsl, adapter("vEthernet (External)", "3c:a9:f4:01:02:03", "192.168.1.20/24")},
		"inside a virtual machine":   {ethernet("docker0", "172.17.0.1/16"), adapter("enp0s3", "08:00:27:01:02:03", "192.168.1.21/24")},
	} {
		testenv.Expect(t, name, likeliestFirst([]ownAddress{c.virtual, c.real})[0].Prefix, c.real.Prefix)
	}
}

func TestAPickedAddressHoldsWhileTheComputerHasIt(t *testing.T) {
	l := laptop{[]ownAddress{ethernet("eth0", "192.168.1.20/24"), ethernet("wlan0", "10.0.0.5/24")}, time.Unix(1, 0)}
	locator := l.start("")
	picked := locator.ForHost(AddressChoice{}).Addresses[1]
	choice := testenv.Must(locator.Choose(picked.URL))
	l.pass(30 * 24 * time.Hour)
	testenv.Expect(t, "a month later", locator.Address(choice).Text, "10.0.0.5:81")
	l.addresses = l.addresses[:1]
	l.pass(interfacesLast)
	testenv.Expect(t, "off that network", locator.Address(choice).Text, "192.168.1.20:81")
}

func TestATypedAddressOutlastsACrashButNotANightUnused(t *testing.T) {
	const tunnel, own = "https://tunnel.example/", "http://192.168.1.20:81/"
	l := laptop{[]ownAddress{ethernet("eth0", "192.168.1.20/24")}, time.Unix(1, 0)}
	var choice AddressChoice
	testenv.Check(t, json.Unmarshal(server.Encode(testenv.Must(l.start("").Choose(" tunnel.example "))), &choice))

	l.pass(3 * time.Hour)
	locator := l.start("")
	testenv.Expect(t, "after a crash", locator.Address(choice).URL, tunnel)
	testenv.Expect(t, "with a new flag", l.start("https://example.org/").Address(choice).URL, "https://example.org/")

	visit := func(address string) {
		locator.Watch(http.NotFoundHandler()).ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, address, nil))
	}
	for range 10 {
		visit(tunnel)
		l.pass(4 * time.Hour)
		testenv.Expect(t, "while it is in use", locator.Address(choice).URL, tunnel)
	}
	l.pass(typedAddressLasts)
	visit(own)
	if got := locator.ForHost(choice); got.Address.URL != own || got.AddressIsSet || got.StaleAddress != tunnel {
		t.Errorf("the next day: %+v", got)
	}
}
