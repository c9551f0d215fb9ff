package identity

import (
	"crypto/sha256"
	"encoding/hex"
)

// Device identifies a player's device. It is the SHA-256 of a random key that the device made up. Only this hash
// is stored, so somebody who reads the database cannot play as anyone in it.
type Device string

// NoDevice stands for the sender of a request that has no key.
const NoDevice Device = ""

// DeviceOf returns the device that holds a key.
func DeviceOf(key string) Device {
	sum := sha256.Sum256([]byte(key))
	return Device(sum[:])
}

// Short returns half of the hash as text, which is how a contest's log stores it.
func (d Device) Short() string { return hex.EncodeToString([]byte(d[:len(d)/2])) }
