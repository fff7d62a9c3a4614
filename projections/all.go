package projections

// all lists every projection.
var all = []projection{
	openNight,
	nightResults,
	handIndex,
	disputeIndex,
}
