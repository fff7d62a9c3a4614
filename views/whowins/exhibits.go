package whowins

import (
	"github.com/a-h/templ"

	"houserules/domain/question"
	"houserules/views/internal/ruling"
	"houserules/views/internal/sample"
	"houserules/views/ui"
)

// Exhibits shows each kind of ruling. The page itself needs no exhibit: its address can put it in any state.
func Exhibits() (exhibits []ui.Exhibit) {
	for _, e := range sample.Showdowns {
		exhibits = append(exhibits, ui.Exhibit{Name: e[0], View: ruled(e[1])})
	}
	return exhibits
}

func ruled(line string) templ.Component {
	q, err := question.ReadLine([]byte(line))
	if err != nil {
		return templ.Raw("", err)
	}
	answer, err := q.Answer()
	if err != nil {
		return templ.Raw("", err)
	}
	return ruling.View(answer.Table, answer.Ruling)
}
