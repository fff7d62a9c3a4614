// Package role says how much a device in the room may do.
package role

import "houserules/domain/refusal"

// Role is a level of trust. Each role may do all that the ones before it may.
// The zero Role is none of them, so a role that was left out is never mistaken for one.
type Role int

// The roles.
const (
	Stranger Role = iota + 1 // has no link, and may read nothing
	Viewer                   // watches, reads and flags a pot
	Dealer                   // enters what happens at the table
	Host                     // keeps the books and hands out links
)

var names = map[Role]string{Stranger: "stranger", Viewer: "viewer", Dealer: "dealer", Host: "host"}

// May reports whether r is trusted with what needs at least the other role.
func (r Role) May(least Role) bool { return r >= least }

// String is the role's name: "dealer".
func (r Role) String() string { return names[r] }

// Parse reads the name of a role that a link can give.
func Parse(name string) (Role, error) {
	for r := Viewer; r <= Host; r++ {
		if r.String() == name {
			return r, nil
		}
	}
	return 0, refusal.Invalidf("%.24q is not a role: the roles are viewer, dealer and host.", name)
}
