// Package list has the few operations on slices that the standard library lacks.
package list

import "slices"

// Map makes one value from each item. It is nil if there are none.
func Map[T, U any](items []T, from func(T) U) []U {
	made := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		made = append(made, from(item))
	}
	return made
}

// Find returns the first item that passes a test, or else the zero value.
func Find[T any](items []T, test func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(items, test); i >= 0 {
		return items[i], true
	}
	return found, false
}

// Sum adds up a number from each item.
func Sum[T any, N ~int | ~int64](items []T, of func(T) N) (sum N) {
	for _, item := range items {
		sum += of(item)
	}
	return sum
}
