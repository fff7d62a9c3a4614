package access

import (
	"context"
	"slices"
)

// Loss is what signing out a device, or revoking a link, would end for good.
type Loss struct {
	// Name is that of the device or the link. It is empty if that has gone already.
	Name string
	// Devices are those that a revoked link would take with it.
	Devices []Device
	// Closed are the links that would let in nobody new, because their makers were signed out.
	Closed []Link
	// LockedOut says that the host, who has no PIN, would need the server's command line to get back in.
	LockedOut bool
}

// SignOutLoss says what SignOut would end, if the device by asked for it.
func (d *Door) SignOutLoss(ctx context.Context, id, by DeviceID) (Loss, error) {
	devices, err := d.devices(ctx, `where id = $1`, id)
	if len(devices) == 0 {
		return Loss{}, err
	}
	links, err := d.Links(ctx)
	if err != nil {
		return Loss{}, err
	}
	// Any other device of the host's may be long lost, so only the one in hand counts as a way in.
	hasPIN, err := d.HasPIN(ctx)
	return Loss{Name: devices[0].Name, Closed: openLinksOf(devices, links), LockedOut: id == by && !hasPIN}, err
}

// RevokeLoss says what Revoke would end.
func (d *Door) RevokeLoss(ctx context.Context, id LinkID) (Loss, error) {
	links, err := d.Links(ctx)
	i := slices.IndexFunc(links, func(l Link) bool { return l.ID == id })
	if i < 0 {
		return Loss{}, err
	}
	label, others := links[i].Label, slices.Concat(links[:i], links[i+1:])
	devices, err := d.devices(ctx, `where link = $1 order by paired_at, id`, id)
	return Loss{Name: label, Devices: devices, Closed: openLinksOf(devices, others)}, err
}

func openLinksOf(makers []Device, links []Link) []Link {
	return slices.DeleteFunc(slices.Clone(links), func(l Link) bool {
		return !l.Open || !slices.ContainsFunc(makers, func(d Device) bool { return d.ID == l.maker })
	})
}
