package rules

import (
	"strconv"

	"houserules/domain/words"
)

// Call is what a player says to declare for a half: "high", "27".
func (h Half) Call() string {
	if h.Goal == Points {
		return strconv.Itoa(h.Target)
	}
	return string(h.Name)
}

// Title heads whatever is shown for a half: "High", "Red", "Nearest 27".
func (h Half) Title() string {
	if h.Goal == Points {
		return "Nearest " + h.Call()
	}
	return words.Capital(string(h.Name))
}
