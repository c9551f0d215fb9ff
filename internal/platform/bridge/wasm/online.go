//go:build wasip1 && online

package main

import "example.com/flappy/internal/platform/bridge/remote"

func init() { remote.Extend(&page) }
