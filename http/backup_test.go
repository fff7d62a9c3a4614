package http_test

import (
	"bytes"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/webtest"
)

func TestBackupAndRestoreOnTheHostsPage(t *testing.T) {
	t.Parallel()
	old := webtest.Start(t)
	welcome(t, old, "Ann")
	backup := []byte(old.Pair(role.Host).Get("/host/backup").OK().Body)

	fresh := webtest.Start(t)
	host := fresh.Pair(role.Host)
	form := host.Get("/host").Form("/host/restore")
	host.Upload("/host/restore", form, "backup", "b.jsonl", bytes.Replace(backup, []byte("Ann"), []byte("Bob"), 1)).
		Is(http.StatusUnprocessableEntity).Says("ine 2")
	host.Upload("/host/restore", form, "backup", "b.jsonl", backup).OK().Says("chain is whole").Omits("/host/restore")
	host.Get("/host").Omits("chain is whole")
	if again := host.Get("/host/backup").OK().Body; again != string(backup) {
		t.Errorf("the restored log differs:\n%s\n%s", again, backup)
	}
	host.Upload("/host/restore", form, "backup", "b.jsonl", backup).Is(http.StatusConflict)
	host.Get("/host/backups/..%2f..%2fsecret").Is(http.StatusNotFound)
}

func TestNoBackupWhileAGameHoldsPrivateCards(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	host := site.Pair(role.Host)
	seat(t, site, "Ann", "Bob", "Cy")
	deal(t, site, "three-five-seven")
	players := simulate.NewPlayers(rand.New(rand.NewPCG(1, 1)), simulate.Style{})
	for asked := false; !asked; {
		host.Get("/host/backup").OK()
		tonight(t, site, func(n *night.Night) ([]event.Event, error) {
			asked = slices.ContainsFunc(n.Hand.Prompt().Options, func(o hand.Option) bool { return o.ID == hand.AskReferee })
			if asked {
				return n.Answer(hand.Answer{Option: hand.AskReferee})
			}
			return n.Answer(players.Answer(n.Hand))
		})
	}
	tonight(t, site, func(n *night.Night) ([]event.Event, error) { return n.Answer(players.Answer(n.Hand)) })
	host.Get("/host/backup").Is(http.StatusConflict).Says("entered in private")
	for range 2 {
		tonight(t, site, (*night.Night).Undo)
	}
	host.Get("/host/backup").Is(http.StatusConflict)
	tonight(t, site, func(n *night.Night) ([]event.Event, error) { return n.Play((*hand.Hand).CallOff) })
	host.Get("/host/backup").OK()
}
