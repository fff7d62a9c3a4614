package odds

import (
	"context"
	"reflect"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// player weighs one simulated player's choices by rule of thumb. He sees only his own cards and the shared ones.
type player struct {
	ctx       context.Context
	halves    []prospect
	own, down ranking.Set
	// aim is the half that he plays for.
	aim *prospect
}

// prospect is a half that can be played for.
type prospect struct {
	rules.Half
	rater showdown.HalfRater
}

// outlook is what all the players go by. It lasts, from deal to deal too, while the shared cards and the next comparison are the same.
type outlook struct {
	step   int
	public showdown.Public
	halves []prospect
}

func (d *deal) lookAhead() {
	step, public := d.nextComparison(), d.Centre()
	if o := d.outlook; o.halves != nil && o.step == step && reflect.DeepEqual(o.public, public) {
		return
	}
	j := d.Rules.JudgingAt(step)
	rater := showdown.NewRater(j, public)
	*d.outlook = outlook{step, public, list.Map(j.Halves, func(half rules.Half) prospect {
		half.Qualifier, half.MinCards, half.AtLeast = 0, 0, "" // a hand that is not there yet is still worth playing for
		return prospect{half, rater.For(half)}
	})}
}

func (d *deal) player(s hand.Seat) *player {
	if !d.looked {
		d.lookAhead()
		d.looked = true
	}
	p := &player{ctx: d.ctx, halves: d.outlook.halves, aim: &d.outlook.halves[0]}
	p.own, p.down = d.held(s)
	if len(p.halves) > 1 && p.promise(&p.halves[1]) > p.promise(&p.halves[0]) {
		p.aim = &p.halves[1]
	}
	return p
}

func (p *player) rate(own ranking.Set) showdown.Rating { return p.rateFor(p.aim, own) }

// rateFor and strength give up once time is out, since one choice in an outlandish game can take thousands of ratings.
func (p *player) rateFor(half *prospect, own ranking.Set) showdown.Rating {
	if p.ctx.Err() != nil {
		return showdown.Rating{}
	}
	return half.rater.Rate(own, p.down)
}

func (p *player) strength(own ranking.Set) showdown.Strength {
	if p.ctx.Err() != nil {
		return 0
	}
	return p.aim.rater.Strength(own, p.down)
}

// strong is the promise of a hand that is worth declaring both ways.
const strong = int(ranking.Straight)

// promise puts unlike halves on one rough scale, that of the categories for high.
func (p *player) promise(half *prospect) int {
	r := p.rateFor(half, p.own)
	if r.Special != "" {
		return int(ranking.FiveOfAKind)
	}
	if promise := goals[half.Goal].promise; promise != nil {
		return promise(half.Half, r)
	}
	return int(r.Hand.Category())
}

func (p *player) declare() rules.HalfName {
	if min(p.promise(&p.halves[0]), p.promise(&p.halves[1])) >= strong {
		return rules.Both
	}
	return p.aim.Name
}

func (p *player) hits() bool {
	if hits := goals[p.aim.Goal].hits; hits != nil {
		return hits(p)
	}
	return p.own.Len() < ranking.Size
}

// best returns the one of some cards for which he would rate highest what he then holds.
func (p *player) best(among ranking.Set, then func(card ranking.Set) ranking.Set) (best ranking.Set) {
	var top showdown.Strength
	// In order of rank and then the jokers, so that of equally good choices he makes the one with the lowest card.
	for rank := cards.Two; rank <= cards.Ace+1; rank++ {
		rest := among & ranking.Jokers
		if rank <= cards.Ace {
			rest = among & ranking.OfRank(rank)
		}
		for ; rest != 0; rest &= rest - 1 {
			if strength := p.strength(then(rest & -rest)); best == 0 || strength > top {
				best, top = rest&-rest, strength
			}
		}
	}
	return best
}

func (p *player) mostWanted(holding, from ranking.Set) ranking.Set {
	return p.best(from, func(card ranking.Set) ranking.Set { return holding | card })
}

// nextToGo returns the card that he would miss least, once some are gone.
func (p *player) nextToGo(from, gone ranking.Set) ranking.Set {
	return p.best(from&^gone, func(card ranking.Set) ranking.Set { return p.own &^ gone &^ card })
}

func (p *player) leastMissed(from ranking.Set, n int) (gone ranking.Set) {
	for range n {
		gone |= p.nextToGo(from, gone)
	}
	return gone
}

// useless returns up to so many cards that are at best kickers.
func (p *player) useless(from ranking.Set, most int) (gone ranking.Set) {
	now := p.rate(p.own)
	if keeps := goals[p.aim.Goal].keeps; keeps != nil {
		return p.leastMissed(from&^keeps(p.aim.Half, now), most)
	}
	for range most {
		next := p.nextToGo(from, gone)
		then := p.rate(p.own &^ gone &^ next)
		if then.Strength < now.Strength && (then.Special != now.Special || !sameHeadline(then.Hand, now.Hand)) {
			break
		}
		gone |= next
	}
	return gone
}

func sameHeadline(a, b ranking.Hand) bool {
	if a.Len() == 0 || a.Category() != b.Category() {
		return false
	}
	n := a.Category().Headline()
	return slices.Equal(a.Deciders()[:n], b.Deciders()[:n])
}

// draw returns the cards that he throws.
func (p *player) draw(most int) ranking.Set {
	if now := p.rate(p.own); most > 0 && p.aim.Goal == rules.High && now.Hand.Category() == ranking.HighCard {
		for _, c := range (p.own & now.Cards).Cards() {
			if ranking.High(now.Cards&^ranking.SetOf(c)&^ranking.Jokers, 1).Category() >= ranking.Straight {
				return ranking.SetOf(c)
			}
		}
	}
	return p.useless(p.own, most)
}
