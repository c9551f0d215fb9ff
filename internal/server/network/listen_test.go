package network

import (
	"fmt"
	"net"
	"os"
	"strings"
	"testing"
)

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		":8080": ":8080", " 9000 ": "127.0.0.1:9000", "[::1]:0": "[::1]:0", "HTTP://LocalHost:80/": "localhost:80",
		"": "", "localhost": "", ":65536": "", "::1": "",
	} {
		var got Address
		if err := got.UnmarshalText([]byte(typed)); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q is %s, want %q: %v", typed, got, want, err)
		}
	}
}

func TestWindowsSocketErrorsSayWhatToDo(t *testing.T) {
	for want, cause := range map[string]error{"already in use": windowsAddressInUse, "does not let you": windowsAccessDenied} {
		err := explainListenError(Address{Port: 80}, &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", cause)})
		if !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--addr :0") {
			t.Error(err)
		}
	}
}

func TestLocalURLIsOneThatABrowserCanOpen(t *testing.T) {
	for ip, want := range map[string]string{"::": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::1": "[::1]", "192.0.2.1": "192.0.2.1"} {
		if got := LocalURL(&net.TCPAddr{IP: net.ParseIP(ip), Port: 81}); got != fmt.Sprintf("http://%s:81/", want) {
			t.Errorf("%s: got %s", ip, got)
		}
	}
}
