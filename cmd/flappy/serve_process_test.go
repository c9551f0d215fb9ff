package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const asCommand = "FLAPPY_TEST_AS_COMMAND"

// TestMain lets the test binary stand in for flappy, for tests that need a process of its own.
func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	m.Run()
}

// serving is "flappy serve" in another process.
type serving struct {
	*exec.Cmd
	url    string
	out    io.Reader     // what follows the URL
	log    *bytes.Buffer // complete once the process has ended
	client *http.Client
}

func startServing(t testing.TB, args ...string) *serving {
	t.Helper()
	return startCommand(t, append([]string{"--addr", "127.0.0.1:0"}, args...)...)
}

// startCommand runs any command that prints its address first.
func startCommand(t testing.TB, args ...string) *serving {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return startProgram(t, self, args...)
}

func startProgram(t testing.TB, program string, args ...string) *serving {
	t.Helper()
	s := &serving{
		Cmd:    exec.Command(program, args...),
		log:    new(bytes.Buffer),
		client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 3000}},
	}
	pipe, stdout, err := os.Pipe() // unlike StdoutPipe, it can be read after Wait
	if err != nil {
		t.Fatal(err)
	}
	s.Dir, s.Env, s.Stdout, s.Stderr = t.TempDir(), append(os.Environ(), asCommand+"=1", "FLAPPY_DB=", "FLAPPY_HOST_KEY="), stdout, s.log
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	_ = stdout.Close()
	t.Cleanup(func() {
		s.kill()
		_ = pipe.Close()
	})
	out := bufio.NewReader(pipe)
	line, err := out.ReadString('\n')
	if err != nil {
		s.kill()
		t.Fatalf("the server did not start: %s", s.log)
	}
	s.url, s.out = strings.TrimSpace(line), out
	return s
}

// kill gives the process no chance to tidy up, as kill -9 does.
func (s *serving) kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

// get returns the status 0 if there is no answer.
func (s *serving) get(path string) (status int, body string) {
	return outcome(s.client.Get(s.url + path)) //nolint:bodyclose // outcome closes it
}

func (s *serving) submit(name, code string) (status int, body string) {
	sent, _ := json.Marshal(map[string]string{"name": name, "replay": code})
	return outcome(s.client.Post(s.url+"api/v1/scores", "application/json", bytes.NewReader(sent))) //nolint:bodyclose // outcome closes it
}

func outcome(response *http.Response, err error) (status int, body string) {
	if err != nil {
		return 0, err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}
