package main

import (
	"bufio"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// measureServed weighs a first visit to a leaderboard, whose page has more to load. It runs the
// command of this source, whatever -site says.
func (b *bench) measureServed() ([]row, error) {
	folder, err := os.MkdirTemp("", "flappy-bench")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	program := filepath.Join(folder, "flappy.exe") // Windows needs the ending, and no other system minds
	if said, err := exec.CommandContext(b.ctx, "go", "build", "-o", program, "example.com/flappy/cmd/flappy").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the command: %w\n%s", err, said)
	}

	ctx, stop := context.WithCancel(b.ctx)
	defer stop()
	serve := exec.CommandContext(ctx, program, "serve", "--board", "--addr", "127.0.0.1:0", "--db", filepath.Join(folder, "board.db"))
	greeting, err := serve.StdoutPipe()
	if err == nil {
		err = serve.Start()
	}
	if err != nil {
		return nil, err
	}
	defer func() { stop(); _ = serve.Wait() }()
	line, err := bufio.NewReader(greeting).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("the server gave no address: %w", err)
	}
	address, err := url.Parse(strings.TrimSpace(line))
	if err != nil {
		return nil, err
	}
	taken, err := interleave(1, b.games, func(s *subject) (figures, error) { return b.weigh(s, address) })
	return []row{{"A first visit, with a server", taken, "kilobytes", kilobytes, nil, 290}}, err
}
