package learn

import (
	"fmt"
	"math"

	"github.com/lexd-project/lexd/fallback/window"
	"github.com/lexd-project/lexd/index"
)

// Edge is the value of a window's columns beyond the ends of a sequence. Its number is 0.
const Edge = "_"

// Windows turns sequences into instances, one for each symbol. The columns are the Left symbols
// before it, the symbol itself, the Right symbols after it, and then Extra columns of the caller's.
type Windows struct{ Left, Right, Extra int }

// NewTable returns an empty table for the windows. A symbol has one number in all the window's columns.
func (w Windows) NewTable() *Table {
	table := NewTable(w.Left + 1 + w.Right + w.Extra)
	for i := range w.Left + 1 + w.Right {
		table.columns[i] = table.columns[0]
	}
	table.Number(0, Edge)
	table.window = window.New(window.Shape{Left: w.Left, Right: w.Right}, nil)
	var leftness []float64
	for _, feature := range table.window.Features() {
		leftness = append(leftness, -float64(feature.Offset))
	}
	table.places = table.window.Places(index.Descending(leftness))
	return table
}

// Append adds a sequence to a table from NewTable, or to its sibling. Classes, and each extra column,
// hold a value for each symbol.
func (w Windows) Append(table *Table, symbols, classes []string, extra ...[]string) error {
	if len(classes) != len(symbols) {
		return fmt.Errorf("the %d symbols %q have %d classes", len(symbols), symbols, len(classes))
	}
	return w.Each(table, symbols, extra, func(i int, values []uint32) {
		table.Append(values, table.Number(len(values), classes[i]))
	})
}

// Each calls do with each symbol's values as the table numbers them, ready for a Classifier.
func (w Windows) Each(table *Table, symbols []string, extra [][]string, do func(i int, values []uint32)) error {
	if len(extra) != w.Extra {
		return fmt.Errorf("there are %d extra columns, not %d", len(extra), w.Extra)
	}
	for _, column := range extra {
		if len(column) != len(symbols) {
			return fmt.Errorf("the %d symbols %q have an extra column of %d", len(symbols), symbols, len(column))
		}
	}
	letters := make([]uint16, len(symbols))
	for i, symbol := range symbols {
		number := table.Number(0, symbol)
		if number > math.MaxUint16 {
			return fmt.Errorf("there are more symbols than the limit of %d", math.MaxUint16)
		}
		letters[i] = uint16(number)
	}
	frame, values := table.window.Frame(nil, letters), make([]uint32, table.Features())
	for i := range symbols {
		cells := frame.From(i)
		for column, place := range table.places {
			values[column] = cells[place]
		}
		for j, column := range extra {
			values[len(table.places)+j] = table.Number(len(table.places)+j, column[i])
		}
		do(i, values)
	}
	return nil
}
