//go:build wasip1 && online

package main

import "example.com/flappy/internal/host/bridge/remote"

func init() { remote.Extend(&page) }
