package rulesfile

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// lines holds the line on which each part of a document begins, by its path:
// "steps.3.cards", with the items of a list counted from 1.
type lines map[string]int

// maxDepth is deeper than any word of the vocabulary lies. What is deeper
// still is refused at a word above it, so it needs no line.
const maxDepth = 10

func below(path, word string) string {
	if path == "" {
		return word
	}
	return path + "." + word
}

// of returns the line of a path, or else of the nearest thing that holds it, or 0.
func (l lines) of(path string) int {
	for {
		dot := strings.LastIndexByte(path, '.')
		if line, ok := l[path]; ok || dot < 0 {
			return line
		}
		path = path[:dot]
	}
}

// lineFinder walks a document that is known to be valid TOML.
type lineFinder struct {
	lines lines
	// lineAt is the line of each byte.
	lineAt []int32
	// items counts the [[tables]] seen so far of each list.
	items map[string]int
}

func linesOf(data []byte) lines {
	f := lineFinder{lines: lines{}, lineAt: make([]int32, len(data)), items: map[string]int{}}
	line := int32(1)
	for i, b := range data {
		f.lineAt[i] = line
		if b == '\n' {
			line++
		}
	}
	var parser unstable.Parser
	parser.Reset(data)
	table := ""
	for parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			f.value(f.key(table, node), node.Value())
		} else {
			table = f.key("", node)
		}
	}
	return f.lines
}

// key notes each part of a dotted key, and returns its whole path.
func (f lineFinder) key(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next() && strings.Count(path, ".") < maxDepth; {
		path = below(path, string(parts.Node().Data))
		f.note(path, parts.Node())
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			f.items[path]++
		}
		if n := f.items[path]; n > 0 {
			path = below(path, strconv.Itoa(n))
			f.note(path, parts.Node())
		}
	}
	return path
}

func (f lineFinder) value(path string, node *unstable.Node) {
	if strings.Count(path, ".") >= maxDepth {
		return
	}
	f.note(path, node)
	n := 0
	for children := node.Children(); children.Next(); {
		child := children.Node()
		n++
		if node.Kind == unstable.Array {
			f.value(below(path, strconv.Itoa(n)), child)
		} else {
			f.value(f.key(path, child), child.Value())
		}
	}
}

func (f lineFinder) note(path string, node *unstable.Node) {
	if _, noted := f.lines[path]; !noted && node.Raw.Length > 0 {
		f.lines[path] = int(f.lineAt[node.Raw.Offset])
	}
}
