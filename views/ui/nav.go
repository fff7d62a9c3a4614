package ui

import (
	"context"
	"strings"

	"houserules/domain/role"
)

// Link is a label and where it leads.
type Link struct {
	Label   string
	URL     string
	Current bool
}

type destination struct {
	label, path string
	least       role.Role
	main        bool // shown in the masthead as well as the menu
}

var destinations = []destination{
	{"Table", "/", role.Dealer, true},
	{"Watch", "/watch", role.Viewer, false},
	{"Your seat", "/seat", role.Viewer, false},
	{"Home", "/home", role.Viewer, false},
	{"Invite phones", "/invite", role.Dealer, false},
	{"Seated phones", "/phones", role.Dealer, false},
	{"Games", "/games", role.Viewer, true},
	{"Who wins?", "/who-wins", role.Viewer, false},
	{"History", "/history", role.Viewer, true},
	{"Nights", "/nights", role.Viewer, true},
	{"Standings", "/standings", role.Viewer, true},
	{"Seasons", "/seasons", role.Viewer, false},
	{"Records", "/records", role.Viewer, false},
	{"Debts", "/debts", role.Viewer, false},
	{"Players", "/players", role.Viewer, false},
	{"Disputes", "/disputes", role.Viewer, false},
	{"House rules", "/house-rules", role.Viewer, false},
	{"Full screen", "/home-screen", role.Viewer, false},
	{"Import", "/import", role.Host, false},
	{"Settings", "/settings", role.Host, false},
	{"Verify", "/verify", role.Host, false},
	{"Host", "/host", role.Host, false},
}

// Home is where a role starts: the table for those who may deal, and otherwise the watching page.
func Home(r role.Role) string {
	if r.May(role.Dealer) {
		return "/"
	}
	return "/watch"
}

// links lists where this role may go: everywhere, or only the masthead's few.
func links(ctx context.Context, mainOnly bool) []Link {
	p := From(ctx)
	path, _, _ := strings.Cut(p.Address, "?")
	var list []Link
	for _, d := range destinations {
		if p.Role.May(d.least) && (!mainOnly || d.main || d.path == Home(p.Role)) {
			list = append(list, Link{d.label, d.path, path == d.path || strings.HasPrefix(path, d.path+"/")})
		}
	}
	return list
}
