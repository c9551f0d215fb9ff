package arena

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// startNode starts Node's runner, given a command that has the runner's arguments.
//
// The runner is a file, since "node -e" adds globals that the bot would see. And since Node cannot move its
// standard input aside as Python can, the runner leaves that to the bot and calls back on a port of this computer.
func startNode(command *exec.Cmd, printed *transcript) (*process, error) {
	runner, err := os.CreateTemp("", "flappy-runner-*.cjs")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.Remove(runner.Name()) }()
	_, err = runner.WriteString(nodeRunner)
	if err := errors.Join(err, runner.Close()); err != nil {
		return nil, err
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	defer func() { _ = listener.Close() }()

	command.Args = slices.Insert(command.Args, 1, "--no-warnings", runner.Name())
	command.Args = append(command.Args, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	p, err := startProcess(command, printed)
	if err != nil {
		return nil, err
	}
	giveUp := time.AfterFunc(DefaultLimits.Wait, p.kill)
	defer giveUp.Stop()
	go func() {
		<-p.ended
		_ = listener.SetDeadline(time.Now().Add(lastWords)) // it may have called just before it ended
	}()
	for {
		connection, err := listener.AcceptTCP()
		if err != nil {
			p.kill()
			<-p.ended
			return nil, fmt.Errorf("its runner ended (%v): %.300s", command.ProcessState, strings.Join(printed.lines(), " "))
		}
		if introduces(connection, p.id) {
			_ = connection.SetLinger(0) // so that thousands of runs do not use up the ports
			p.questions, p.answers = connection, connection
			return p, nil
		}
		_ = connection.Close()
	}
}

// introduces reports whether a caller starts with a run's id, which other users' programs do not know.
func introduces(connection net.Conn, id string) bool {
	_ = connection.SetReadDeadline(time.Now().Add(DefaultLimits.Wait))
	said := make([]byte, len(id))
	_, err := io.ReadFull(connection, said)
	return err == nil && string(said) == id && connection.SetReadDeadline(time.Time{}) == nil
}
