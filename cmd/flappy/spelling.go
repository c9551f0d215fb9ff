package main

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// choice is the value of a flag with an enum, in whatever letter case it was typed.
type choice string

func (c *choice) UnmarshalText(text []byte) error {
	*c = choice(strings.ToLower(strings.TrimSpace(string(text))))
	return nil
}

// respell puts the names of commands and flags in lower case, so that they may be typed in any case. It leaves
// values as they are.
func respell(args []string, command *kong.Node) []string {
	args = slices.Clone(args)
	isValue := false
	for i, arg := range args {
		flag, _, hasValue := strings.Cut(arg, "=")
		named := func(child *kong.Node) bool { return strings.EqualFold(child.Name, arg) }
		switch at := slices.IndexFunc(command.Children, named); {
		case arg == "--":
			return args
		case strings.HasPrefix(arg, "--"):
			args[i] = strings.ToLower(flag) + arg[len(flag):]
		case at >= 0 && !isValue:
			command = command.Children[at]
			args[i] = command.Name
		}
		isValue = strings.HasPrefix(arg, "--") && !hasValue
	}
	return args
}
