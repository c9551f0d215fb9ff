package main

import (
	"reflect"

	"go.yaml.in/yaml/v4"
)

// mapping is a YAML mapping that keeps its order: keys and values in turn.
type mapping []any

// with adds a key, unless its value is empty or false.
func (m mapping) with(key string, value any) mapping {
	v := reflect.ValueOf(value)
	if !v.IsValid() || v.IsZero() {
		return m
	}
	return append(m, key, value)
}

// node writes a short mapping or list of plain values on one line.
func node(value any) *yaml.Node {
	var n yaml.Node
	items, isList := value.([]any)
	switch m, isMapping := value.(mapping); {
	case isMapping:
		n.Kind, items = yaml.MappingNode, m
	case isList:
		n.Kind = yaml.SequenceNode
	default:
		_ = n.Encode(value) // a string, a number or a boolean, none of which can fail
		return &n
	}
	for _, item := range items {
		n.Content = append(n.Content, node(item))
	}
	if width(&n) <= 90 {
		n.Style = yaml.FlowStyle
	}
	return &n
}

// width is about that of a node on one line.
func width(n *yaml.Node) int {
	total := len(n.Value) + 3
	for _, item := range n.Content {
		total += width(item)
	}
	return total
}
