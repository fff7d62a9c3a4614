package web

import (
	"net/http"
	"regexp"
	"testing"

	"houserules/domain/role"
)

func TestAWarningHoldsAFormUntilItsOwnWordsAreAccepted(t *testing.T) {
	b := newBench(t)
	b.Post("/pay", role.Stranger, func(c *Context) error {
		if err := c.Confirm("Pay it", "<Ann> owes only %s.", c.FormValue("owed")); err != nil {
			return err
		}
		return accept(c)
	})
	browser := []string{"Accept", "text/html"}
	page := b.expect(http.StatusOK, "&lt;Ann&gt; owes only 15.", "/pay", form("back=/debts&owed=15"), browser...)
	sure := regexp.MustCompile(`name="sure" value="(\w+)"`).FindStringSubmatch(page)[1]
	b.expect(http.StatusOK, "accepted", "/pay", form("back=/debts&owed=15&sure="+sure), browser...)
	b.expect(http.StatusOK, "owes only 5.", "/pay", form("back=/debts&owed=5&sure="+sure), browser...)

	b.expect(http.StatusOK, "accepted", "/pay", form("owed=15"), browser...)
	b.expect(http.StatusOK, "accepted", "/pay", form("back=/debts&owed=15"))
	if b.log() != "" {
		t.Errorf("a warning was logged: %s", b.log())
	}
}
