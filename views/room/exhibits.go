// Package room draws the way in, the host's page, and what is shown when something is wrong.
package room

import (
	"time"

	"houserules/domain/role"
	"houserules/views/ui"
)

// Exhibits shows this area's views in each of their states.
func Exhibits() []ui.Exhibit {
	day := time.Date(2026, time.March, 6, 19, 0, 0, 0, time.UTC)
	hosts := []Device{{ID: "a", Name: "Kitchen tablet", Paired: day, This: true}}
	phones := []Device{{ID: "b", Name: "<b>Zoë</b>", Paired: day}, {ID: "c", Name: "Bartholomew-Featherstonehaugh's old one", Paired: day}}
	kept := Backups{
		Folder: "/home/ann/.local/share/houserules/backups", Trouble: "no space left on device",
		Damage:    "The record of where the log ends (log_head) is missing.",
		Automatic: []Backup{{Name: "example", At: day, Occasion: "A night closed"}},
	}
	here, link := []string{"http://192.168.1.20:8357", "http://10.0.0.4:8357"}, "/join/host#ANEXAMPLETHATOPENSNOTHING2"
	return []ui.Exhibit{
		{Name: "The first start", View: Welcome(Welcoming{Origin: here[0], Origins: here[:1], Link: link}), Whole: true},
		{Name: "A later start", View: Welcome(Welcoming{Origin: here[0], Origins: here}), Whole: true},
		{Name: "A start at a new address", View: Welcome(Welcoming{Origin: here[0], Origins: here[:1], Link: link, MovedFrom: "192.168.1.7"}), Whole: true},
		{Name: "Without a link", View: Door(), Whole: true},
		{Name: "Joining as the host", View: Join(Joining{Role: role.Host, Name: "iPad"}), Whole: true},
		{Name: "Joining to watch", View: Join(Joining{Role: role.Viewer, Name: "iPhone"}), Whole: true},
		{Name: "The PIN", View: PIN("iPad"), Whole: true},
		{Name: "Host page at first", View: Host(Hosting{Hosts: hosts, Backups: Backups{Restorable: true}}), Whole: true},
		{Name: "Host page with only settings saved", Whole: true, View: Host(Hosting{Hosts: hosts, Backups: Backups{
			Restorable: true, Replaces: []string{"the settings", "the house rules", "your game “Steel Pentagon”"},
		}})},
		{Name: "Host page in use", Whole: true, View: Host(Hosting{HasPIN: true, Hosts: hosts, Backups: kept, Links: []Link{
			{ID: "a", Role: role.Viewer, Label: "The group chat", Made: day, Open: true, Mine: true, Devices: phones},
			{ID: "b", Role: role.Dealer, Label: "Dealers", Made: day, Open: true},
			{ID: "c", Role: role.Viewer, Label: "Shown at the table", Made: day},
		}})},
		{Name: "Offering a code", View: OfferInvite(), Whole: true},
		{Name: "A code to scan", Whole: true, View: Invite(Invitation{
			Role: role.Viewer, Address: "http://192.168.1.20:8357/join/viewer#ANEXAMPLETHATOPENSNOTHING2",
			Done: ui.Link{Label: "Back to the table", URL: "/"},
		})},
		{Name: "Offering the home screen", View: OfferHomeScreen(), Whole: true},
		{Name: "Adding to the home screen", View: HomeScreenStart(true), Whole: true},
		{Name: "Coming in from the home screen", View: HomeScreenStart(false), Whole: true},
		{Name: "A refusal", View: Fault("Not here", "There is no night 99.", "/nights"), Whole: true},
		{Name: "A warning", View: Confirm("Ann owes Bob only $15.", "Record $500 all the same", &ui.Refused{Action: "/debts"}), Whole: true},
		{Name: "The database is away", View: Waiting("The database is not answering.", nil), Whole: true},
	}
}
