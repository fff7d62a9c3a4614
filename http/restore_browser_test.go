package http_test

import (
	"os"
	"path/filepath"
	"testing"

	"houserules/domain/club"
	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

func TestANewClubRestoresAfterSavingItsTimeZone(t *testing.T) {
	old := webtest.Start(t)
	welcome(t, old, "Ann") // one event, as many as it will replace
	file := filepath.Join(t.TempDir(), "club.jsonl")
	must(t, os.WriteFile(file, []byte(old.Pair(role.Host).Get("/host/backup").OK().Body), 0o600))

	site := webtest.Start(t)
	tablet := browsertest.Open(t, site, role.Host, browsertest.Landscape)
	tablet.Go("/")
	tablet.WaitText("Restore a backup")
	tablet.Shot("first-screen")
	record(t, site, func(tx *projections.Tx) error {
		settings := tx.Club().Settings
		settings.TimeZone = "America/Chicago"
		return tx.RecordClub(club.SettingsChanged{Settings: settings})
	})
	tablet.Reload()
	tablet.WaitText("Restore a backup")

	phone := browsertest.Open(t, webtest.StartOn(t, site.Options, nil).Site, role.Host, browsertest.Phone)
	phone.Go("/")
	phone.Press("Restore a backup")
	phone.WaitText("takes the place of what is saved here so far")
	phone.Shot("restore")
	phone.Upload("[name=backup]", file)
	phone.Press("Restore")
	phone.WaitText("The backup is restored")
	phone.WaitText("Before a restore")
	tablet.WaitText("Who owes whom") // by itself, and from another server
}
