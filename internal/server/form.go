package server

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// usualBodyBytes is the limit of a request's body, unless its type is [Limited].
const usualBodyBytes = 64 << 10

// Limited is a request whose body has a limit of its own.
type Limited interface {
	// Limit returns the most bytes that the body may have, and the answer to a larger one.
	Limit() (bytes int64, tooLarge Refusal)
}

// BodyLimit returns the limit of the body of a type of request.
func BodyLimit(request reflect.Type) (bytes int64, tooLarge Refusal) {
	if limited, ok := reflect.Zero(request).Interface().(Limited); ok {
		return limited.Limit()
	}
	return usualBodyBytes, ErrTooLarge
}

// Parameter is a field of a request's struct that comes from the query. All other fields come from
// the body, as JSON. These tags of a parameter take effect:
//
//	query:"limit"         its name. It is read in any letter case, and with stray spaces.
//	query:"player,exact"  its value is taken exactly as it was sent.
//	default:"10"          its value if it is left out. With no default, a pointer is then nil.
//	min:"1"               a lower number is refused. The default is 0.
//	cap:"100"             a higher number is taken as this.
//
// A member of the body is optional if its json tag says omitempty. A request is refused if it
// leaves out a member that is a pointer and is not optional.
type Parameter struct {
	reflect.StructField
	Key   string
	exact bool
}

// ParameterOf reports whether a field is a parameter.
func ParameterOf(field reflect.StructField) (Parameter, bool) {
	key, option, _ := strings.Cut(field.Tag.Get("query"), ",")
	return Parameter{field, key, option == "exact"}, key != ""
}

// form is how to fill in one type of request.
type form struct {
	parameters []Parameter
	members    []reflect.StructField
	limit      int64
	tooLarge   Refusal
}

func formOf(request reflect.Type) (f form) {
	f.limit, f.tooLarge = BodyLimit(request)
	for _, field := range reflect.VisibleFields(request) {
		if parameter, ok := ParameterOf(field); ok {
			f.parameters = append(f.parameters, parameter)
		} else if !field.Anonymous {
			f.members = append(f.members, field)
		}
	}
	return f
}

func isOptional(member reflect.StructField) bool {
	return strings.HasSuffix(member.Tag.Get("json"), ",omitempty")
}

func (f form) read(r *Request, sent any) error {
	fields := reflect.ValueOf(sent).Elem()
	if len(f.members) > 0 {
		if err := r.readJSON(f.limit, sent); errors.Is(err, ErrTooLarge) {
			return f.tooLarge
		} else if err != nil {
			return err
		}
	}
	if slices.ContainsFunc(f.members, func(member reflect.StructField) bool {
		return member.Type.Kind() == reflect.Pointer && !isOptional(member) && fields.FieldByIndex(member.Index).IsNil()
	}) {
		return ErrMalformed
	}
	for _, parameter := range f.parameters {
		if err := parameter.read(r, fields.FieldByIndex(parameter.Index)); err != nil {
			return BadRequest(err)
		}
	}
	return nil
}

func (p Parameter) read(r *Request, into reflect.Value) error {
	text := cmp.Or(r.Query(p.Key), p.Tag.Get("default"))
	given := text != ""
	if p.exact {
		query := r.URL.Query()
		text, given = query.Get(p.Key), query.Has(p.Key)
	}
	if !given {
		return nil
	}
	if into.Kind() == reflect.Pointer {
		into.Set(reflect.New(into.Type().Elem()))
		into = into.Elem()
	}
	switch into.Kind() {
	case reflect.Int:
		number, err := p.number(text)
		into.SetInt(int64(number))
		return err
	case reflect.Bool:
		truth, err := strconv.ParseBool(text)
		if err != nil {
			return fmt.Errorf("%s must be true or false", p.Key)
		}
		into.SetBool(truth)
	default:
		into.SetString(text)
	}
	return nil
}

func (p Parameter) number(text string) (int, error) {
	least, _ := strconv.Atoi(p.Tag.Get("min"))
	most, _ := strconv.Atoi(p.Tag.Get("cap"))
	number, err := strconv.Atoi(text)
	switch valid := err == nil && number >= least; {
	case valid && most > 0:
		return min(number, most), nil
	case valid:
		return number, nil
	case most > 0:
		return 0, fmt.Errorf("the %s must be a whole number from %d to %d", p.Key, least, most)
	}
	return 0, fmt.Errorf("the %s must be a whole number", p.Key)
}
