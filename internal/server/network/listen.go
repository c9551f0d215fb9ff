package network

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// Address is where a server listens: an IP address or a computer's name, and a port. With only a port, it listens
// on every network.
type Address struct {
	Host string
	Port uint16
}

// UnmarshalText reads "127.0.0.1:8080", or ":8080" for every network, or "8080" for this computer only.
func (a *Address) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	hostPort := strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(typed), "http://"), "/")
	if !strings.Contains(hostPort, ":") {
		hostPort = "127.0.0.1:" + hostPort
	}
	host, port, splitErr := net.SplitHostPort(hostPort)
	number, portErr := strconv.ParseUint(port, 10, 16)
	if splitErr != nil || portErr != nil {
		return fmt.Errorf("%q is not a host and a port from 0 to 65535, such as 127.0.0.1:8080 or :8080", typed)
	}
	*a = Address{host, uint16(number)}
	return nil
}

func (a Address) String() string { return net.JoinHostPort(a.Host, strconv.Itoa(int(a.Port))) }

// Windows has error numbers of its own for sockets, which package syscall does not match.
const (
	windowsAddressInUse = syscall.Errno(10048)
	windowsAccessDenied = syscall.Errno(10013)
)

// Listen opens the address. Its errors say what to do next.
func Listen(ctx context.Context, addr Address) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr.String())
	if err != nil {
		return nil, explainListenError(addr, err)
	}
	return listener, nil
}

func explainListenError(addr Address, err error) error {
	anyPort := Address{Host: addr.Host}
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return fmt.Errorf("port %d is already in use: stop the program that has it, or choose another "+
			"with --addr (--addr %s takes any free port)", addr.Port, anyPort)
	case errors.Is(err, os.ErrPermission), errors.Is(err, windowsAccessDenied):
		return fmt.Errorf("the system does not let you use port %d: choose another above 1023 "+
			"with --addr (--addr %s takes any free port)", addr.Port, anyPort)
	}
	return fmt.Errorf("cannot listen on %s; check --addr: %w", addr, err)
}

// LocalURL returns the URL at which a browser on this machine reaches a TCP listener.
func LocalURL(listening net.Addr) string {
	addr := *listening.(*net.TCPAddr)
	if addr.IP.IsUnspecified() {
		addr.IP = net.IPv4(127, 0, 0, 1) // Go listens on both IPv4 and IPv6 for such an address
	}
	return "http://" + addr.String() + "/"
}
