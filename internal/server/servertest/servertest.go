// Package servertest checks an API against its OpenAPI description.
package servertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"example.com/flappy/tools/testenv"
)

// Description returns a parsed openapi.yaml.
type Description func() *openapi3.T

// Describe parses a description when it is first used.
func Describe(yaml []byte) Description {
	return sync.OnceValue(func() *openapi3.T { return testenv.Must(openapi3.NewLoader().LoadFromData(yaml)) })
}

var pathID = regexp.MustCompile(`\{\w+\}`)

// operation returns nil for a request that is not described.
func (d Description) operation(request *http.Request) *openapi3.Operation {
	if item := d().Paths.Value(request.URL.Path); item != nil {
		return item.GetOperation(request.Method)
	}
	for path, item := range d().Paths.Map() {
		if strings.Contains(path, "{") && regexp.MustCompile("^"+pathID.ReplaceAllString(path, `[^/]+`)+"$").MatchString(request.URL.Path) {
			return item.GetOperation(request.Method)
		}
	}
	return nil
}

// Check tests the status, header and body of a response, if its route is described.
func (d Description) Check(request *http.Request, response *http.Response, body []byte) error {
	operation := d.operation(request)
	if operation == nil {
		return nil
	}
	var refusal struct{ Code string }
	if _ = json.Unmarshal(body, &refusal); refusal.Code != "" && !lists(operation, response.StatusCode, refusal.Code) {
		return fmt.Errorf("the refusal %s is not described: add it to the route's Refuses, and run go generate ./tools/apigen", refusal.Code)
	}
	return openapi3filter.ValidateResponse(request.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: &routers.Route{Spec: d(), Operation: operation}},
		Status:                 response.StatusCode,
		Header:                 response.Header,
		Body:                   io.NopCloser(bytes.NewReader(body)),
		Options:                &openapi3filter.Options{IncludeResponseStatus: true},
	})
}

// lists reports whether a refusal is among the route's own or the common ones.
func lists(operation *openapi3.Operation, status int, code string) bool {
	text := *operation.Responses.Default().Value.Description
	if own := operation.Responses.Status(status); own != nil {
		text += *own.Value.Description
	}
	return strings.Contains(text, "`"+code+"`")
}
