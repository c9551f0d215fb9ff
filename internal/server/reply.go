package server

import (
	"context"
	"reflect"
)

// Reply is an answer that sends itself, such as a picture or a stream.
type Reply interface {
	Send(*Request) error
	// Content lists the media types that it may have, with the type of any JSON. It is called on the zero value.
	Content() map[string]reflect.Type
}

// Prepared is JSON that is encoded once and then served like a file: compressed, and with an ETag.
type Prepared[T any] struct{ *File }

// Prepare encodes an answer.
func Prepare[T any](answer T) Prepared[T] {
	return Prepared[T]{NewFile("application/json", Encode(answer))}
}

// Content implements [Reply].
func (Prepared[T]) Content() map[string]reflect.Type {
	return map[string]reflect.Type{"application/json": reflect.TypeFor[T]()}
}

// DescriptionRoute serves an API's OpenAPI file.
func DescriptionRoute(yaml []byte) Route {
	return Handle("GET /api/v1/openapi.yaml", yamlFile{NewFile("application/yaml", yaml)}.describeAPI)
}

// yamlFile is the OpenAPI file.
type yamlFile struct{ *File }

func (yamlFile) Content() map[string]reflect.Type {
	return map[string]reflect.Type{"application/yaml": nil}
}

// describeAPI returns this description.
func (f yamlFile) describeAPI(*Request, Nothing) (yamlFile, error) { return f, nil }

// HealthRoute serves a monitor's check of the database.
func HealthRoute(check func(context.Context) error) Route {
	return Handle("GET /healthz", healthCheck(check).checkHealth)
}

type healthCheck func(context.Context) error

// health says that the database can be used.
type health struct {
	Status string `json:"status" enum:"ok"`
}

// checkHealth checks that the database can be read and has room.
func (check healthCheck) checkHealth(r *Request, _ Nothing) (health, error) {
	return health{"ok"}, check(r.Context())
}
