package arena

import (
	"crypto/rand"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// lastWords is how long the end of a bot's output is awaited, should a stray hold its pipe open.
const lastWords = 250 * time.Millisecond

// runVariable is in the environment of a bot and of all that it starts. Its value is the id of that one run.
const runVariable = "FLAPPY_RUN"

// family is a bot's first process, with the processes that it starts.
type family struct {
	kill func()
	// busy returns the processor time that the bot has used. Other work on the computer does not add to it.
	busy func() time.Duration
}

// process is a running bot.
type process struct {
	questions io.WriteCloser
	answers   io.ReadCloser

	family
	id      string
	command *exec.Cmd
	ended   chan struct{} // is closed when the whole family has ended, and what it printed has been read
}

// startProcess starts a command. Its standard error is printed, as is its standard output unless that has a use.
func startProcess(command *exec.Cmd, printed *transcript) (*process, error) {
	output, outputEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = outputEnd.Close() }()
	if command.Stderr = outputEnd; command.Stdout == nil {
		command.Stdout = outputEnd
	}
	p := &process{id: rand.Text(), command: command, ended: make(chan struct{})}
	command.Env = append(command.Environ(), runVariable+"="+p.id)
	killStrays, err := trackStrays(p, func() (err error) {
		p.family, err = startFamily(command)
		return err
	})
	if err != nil {
		_ = output.Close()
		return nil, err
	}
	p.kill = sync.OnceFunc(p.kill) // later, another process may have the same number

	read := make(chan struct{})
	go func() {
		_, _ = io.Copy(printed, output)
		_ = output.Close()
		close(read)
	}()
	go func() {
		_ = command.Wait()
		p.kill()
		killStrays()
		select {
		case <-read:
		case <-time.After(lastWords):
		}
		close(p.ended)
	}()
	return p, nil
}

// startOnPipes starts a command that reads questions on its standard input, and answers on its standard output.
func startOnPipes(command *exec.Cmd, printed *transcript) (*process, error) {
	// The command's own StdoutPipe would be closed as it ends, with its last words unread.
	answers, answersEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = answersEnd.Close() }()
	command.Stdout = answersEnd
	var p *process
	questions, err := command.StdinPipe()
	if err == nil {
		p, err = startProcess(command, printed)
	}
	if err != nil {
		_ = answers.Close()
		return nil, err
	}
	p.questions, p.answers = questions, answers
	return p, nil
}

// stop ends the bot, and any reading or writing that waits for it. Any goroutine may call it.
func (p *process) stop() {
	p.kill()
	_, _ = p.questions.Close(), p.answers.Close()
}

// wait stops the bot, and returns how its first process ended.
func (p *process) wait() *os.ProcessState {
	p.stop()
	<-p.ended
	return p.command.ProcessState
}
