package rules

import (
	"strconv"

	"houserules/domain/words"
)

// Title heads whatever is shown for a half: "High", "Red", "Nearest 27".
func (h Half) Title() string {
	if h.Goal == Points {
		return "Nearest " + strconv.Itoa(h.Target)
	}
	return words.Capital(string(h.Name))
}
