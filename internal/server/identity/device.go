package identity

import (
	"crypto/sha256"
	"encoding/hex"
)

// Device is the SHA-256 of a key that a player's device made up. It stands for the key in the
// database, whose readers must not be able to play as anyone.
type Device string

// NoDevice is the sender of a request that has no key.
const NoDevice Device = ""

// DeviceOf returns the device that holds a key.
func DeviceOf(key string) Device {
	sum := sha256.Sum256([]byte(key))
	return Device(sum[:])
}

// Short returns half of the hash as text, which is how a contest's log stores it.
func (d Device) Short() string { return hex.EncodeToString([]byte(d[:len(d)/2])) }
