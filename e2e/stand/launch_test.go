package stand

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestTheKiosksCommandGivesTheBrowserAProfileAndTheWholeLink(t *testing.T) {
	shell, err := exec.LookPath("sh")
	if err != nil {
		testenv.Missing(t, "there is no sh")
	}
	s := newStand(t, brand.None())
	// A shell would act on these signs if they were not quoted or encoded.
	host := s.open(player.Laptop, "host?lang=en&x=$(false);`false`!\\#"+hostKey)
	host.Choose("#kiosk-window", "[data-system=Linux] button")
	host.AwaitText("Copied")
	host.look("commands")
	want := s.url + "kiosk?lang=en&x=%24%28false%29%3b%60false%60%21%5c" + player.Value[string](host.Player, "kiosk.hash")

	home := filepath.Join(t.TempDir(), "Ann Lee")
	testenv.Check(t, os.Mkdir(home, 0o755))
	for system, program := range map[string]string{"Linux": "chromium", "macOS": "open"} {
		// In the program's place stands a script that prints its arguments.
		testenv.Check(t, os.WriteFile(filepath.Join(home, program), []byte("#!"+shell+"\nprintf '%s\\n' \"$@\"\n"), 0o755))
		pasted := exec.Command(shell, "-c", player.Value[string](host.Player, player.Shown("[data-system="+system+"] code")+".textContent"))
		pasted.Env = []string{"HOME=" + home, "PATH=" + home}
		got := string(testenv.Must(pasted.Output()))
		if !strings.Contains(got, "--kiosk\n") || !strings.HasSuffix(got, "\n--user-data-dir="+home+"/flappy-kiosk\n"+want+"\n") {
			t.Errorf("on %s the browser gets:\n%s", system, got)
		}
	}
}
