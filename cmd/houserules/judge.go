package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"houserules/domain/question"
	"houserules/domain/words"
)

// judgeCommand answers each line as soon as it is read, so another program can hold a conversation with it.
type judgeCommand struct{}

func (judgeCommand) Help() string {
	return `Reads showdowns from standard input, for example:

  {"game":"holdem","pot":200,"board":"2h 7c 9d Js Kh","players":[{"name":"Ann","down":"Ks Qd"},{"name":"Bob","down":"7s 2d"}]}

A bad line is answered with {"error":"..."}; later lines still run, and the exit status is then 1.`
}

func (judgeCommand) Run(ctx context.Context, console *Console) error {
	text := transform.NewReader(console.In, unicode.BOMOverride(transform.Nop))
	in := bufio.NewReaderSize(text, question.MaxLine+len("\r\n"))
	out := json.NewEncoder(console.Out)
	out.SetEscapeHTML(false)
	var refused int
	var first error
	for number := 1; ctx.Err() == nil; number++ {
		line, err := nextLine(in)
		if errors.Is(err, io.EOF) {
			if first != nil {
				return fmt.Errorf("refused %s, starting with %w", words.Count(refused, "line"), first)
			}
			return nil
		}
		if err != nil {
			return orStopped(ctx, fmt.Errorf("reading line %d: %w", number, err))
		}
		if len(line) <= question.MaxLine && len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		reply, refusal := judgeLine(line)
		if refusal == nil {
			err = out.Encode(reply)
		} else {
			refused++
			if first == nil {
				first = fmt.Errorf("line %d: %w", number, refusal)
			}
			err = out.Encode(map[string]string{"error": refusal.Error()})
		}
		if err != nil {
			return fmt.Errorf("answering line %d: %w", number, err)
		}
	}
	return ctx.Err()
}

func judgeLine(line []byte) (question.Reply, error) {
	q, err := question.ReadLine(line)
	if err != nil {
		return question.Reply{}, err
	}
	answer, err := q.Answer()
	return answer.Reply(), err
}

// nextLine returns a line without its ending. Of one that overflows the buffer
// it keeps only the start, which is enough to be refused as too long.
func nextLine(in *bufio.Reader) ([]byte, error) {
	line, more, err := in.ReadLine()
	line = bytes.Clone(line)
	for more && err == nil {
		_, more, err = in.ReadLine()
		if errors.Is(err, io.EOF) {
			return line, nil
		}
	}
	return line, err
}
