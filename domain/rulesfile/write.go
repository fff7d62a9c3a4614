// Package rulesfile writes a game's rules as TOML that people can edit, and reads them back.
//
// A file's words are the JSON names of the types in package rules, so a word
// added to the vocabulary needs no change here.
package rulesfile

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"houserules/domain/money"
	"houserules/domain/rules"
)

// Write returns the rules file of rules that have passed their check.
// Each step, trigger, half and wild has a line to itself.
func Write(r rules.Rules) []byte {
	var file strings.Builder
	file.WriteString("# A game for House Rules. Its words are explained in docs/adding-a-game.md.\n")
	if len(r.Options)+len(r.Twists) > 0 {
		file.WriteString("# The options and twists are only a record: their effect is written out below.\n")
	}
	judging := r.Judging
	r.Judging = rules.Judging{}
	writeTable(&file, reflect.ValueOf(r))
	file.WriteString("\n[judging]\n")
	writeTable(&file, reflect.ValueOf(judging))
	return []byte(file.String())
}

func writeTable(file *strings.Builder, table reflect.Value) {
	for field, v := range table.Fields() {
		switch {
		case unset(v):
		case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Struct:
			fmt.Fprintf(file, "%s = [\n", wordOf(field))
			for _, item := range v.Seq2() {
				fmt.Fprintf(file, "  %s,\n", inline(item))
			}
			file.WriteString("]\n")
		default:
			fmt.Fprintf(file, "%s = %s\n", wordOf(field), inline(v))
		}
	}
}

func inline(v reflect.Value) string {
	var parts []string
	switch value := v.Interface().(type) {
	case money.Cents:
		return quote(value.Decimal())
	case interface{ MarshalText() ([]byte, error) }:
		text, err := value.MarshalText()
		if err != nil {
			panic(err) // cards, ranks and suits always have a spelling
		}
		return quote(string(text))
	case rules.Options:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, key(name)+" = "+quote(value[name]))
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	switch v.Kind() {
	case reflect.String:
		return quote(v.String())
	case reflect.Slice:
		for _, item := range v.Seq2() {
			parts = append(parts, inline(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case reflect.Struct:
		for field, value := range v.Fields() {
			if !unset(value) {
				parts = append(parts, wordOf(field)+" = "+inline(value))
			}
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return fmt.Sprint(v.Interface())
}

func unset(v reflect.Value) bool {
	return v.IsZero() || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0
}

func wordOf(field reflect.StructField) string {
	word, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return word
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func key(name string) string {
	if bareKey.MatchString(name) {
		return name
	}
	return quote(name)
}

// quote writes a TOML basic string, whose escapes are not Go's.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case unicode.IsControl(r), r == '\u00a0':
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
