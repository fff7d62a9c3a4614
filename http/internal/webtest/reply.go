package webtest

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// Reply is what came back, after any redirects. Its checking methods fail the test, and return it for the next.
type Reply struct {
	Status  int
	Header  http.Header
	Address string // the path and query that answered
	Body    string

	client *Client
}

// Is checks the status.
func (r *Reply) Is(status int) *Reply {
	r.client.t.Helper()
	if r.Status != status {
		r.client.t.Fatalf("%s answered %d, want %d: %.600s", r.Address, r.Status, status, r.Text())
	}
	return r
}

// OK checks that the status is 200.
func (r *Reply) OK() *Reply {
	r.client.t.Helper()
	return r.Is(http.StatusOK)
}

// Says checks that Text holds each phrase.
func (r *Reply) Says(phrases ...string) *Reply {
	r.client.t.Helper()
	text := r.Text()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			r.client.t.Errorf("%s does not say %q: %.2000s", r.Address, phrase, text)
		}
	}
	return r
}

// Omits checks that no phrase is in Text or anywhere in the markup.
func (r *Reply) Omits(phrases ...string) *Reply {
	r.client.t.Helper()
	text := r.Text()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) || strings.Contains(r.Body, phrase) {
			r.client.t.Errorf("%s holds %q: %.2000s", r.Address, phrase, text)
		}
	}
	return r
}

// Text is the reply without its markup, and with single spaces.
func (r *Reply) Text() string {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") {
		return r.Body
	}
	return strings.Join(strings.Fields(textOf(r.root())), " ")
}

// inline elements may stand inside a word; any other parts two words.
var inline = []string{"a", "b", "em", "i", "span", "strong", "code"}

func textOf(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	var text strings.Builder
	for child := range n.ChildNodes() {
		text.WriteString(textOf(child))
	}
	if slices.Contains(inline, n.Data) {
		return text.String()
	}
	return " " + text.String() + " "
}

func (r *Reply) root() *html.Node {
	root, err := html.Parse(strings.NewReader(r.Body))
	must(r.client.t, err)
	return root
}

func attribute(n *html.Node, name string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

// Attributes lists one attribute of every element with a tag that has it: Attributes("a", "href").
func (r *Reply) Attributes(tag, name string) []string {
	var values []string
	for n := range r.root().Descendants() {
		if value, ok := attribute(n, name); ok && n.Data == tag {
			values = append(values, value)
		}
	}
	return values
}

// Form returns what the page's first form with that action would send as it stands.
func (r *Reply) Form(action string) url.Values {
	r.client.t.Helper()
	for n := range r.root().Descendants() {
		if to, _ := attribute(n, "action"); n.Data == "form" && to == action {
			return fields(n)
		}
	}
	r.client.t.Fatalf("%s has no form for %s, only for %q", r.Address, action, r.Attributes("form", "action"))
	return nil
}

// Submit sends one of the page's forms with some fields changed.
func (r *Reply) Submit(action string, changes url.Values) *Reply {
	r.client.t.Helper()
	form := r.Form(action)
	maps.Copy(form, changes)
	return r.client.Post(action, form)
}

// Confirm checks that the reply is a warning that says each phrase, and accepts it.
func (r *Reply) Confirm(phrases ...string) *Reply {
	r.client.t.Helper()
	r.OK().Says("Are you sure?").Says(phrases...)
	return r.Submit(r.Address, nil)
}

func fields(form *html.Node) url.Values {
	values := url.Values{}
	for n := range form.Descendants() {
		name, named := attribute(n, "name")
		if _, disabled := attribute(n, "disabled"); !named || disabled {
			continue
		}
		value, _ := attribute(n, "value")
		kind, _ := attribute(n, "type")
		_, checked := attribute(n, "checked")
		switch {
		case n.Data == "textarea" && n.FirstChild != nil:
			values.Add(name, n.FirstChild.Data)
		case n.Data == "select":
			values.Add(name, selected(n))
		case n.Data == "button", kind == "file", (kind == "checkbox" || kind == "radio") && !checked:
		default:
			values.Add(name, value)
		}
	}
	return values
}

func selected(list *html.Node) (value string) {
	first := true
	for n := range list.Descendants() {
		if _, chosen := attribute(n, "selected"); n.Data == "option" && (first || chosen) {
			value, _ = attribute(n, "value")
			first = false
		}
	}
	return value
}
