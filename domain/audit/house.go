package audit

import (
	"maps"
	"slices"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/question"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// Choices are the house rules that bear on how a pot's hands are judged.
type Choices struct {
	Options []catalogue.Option
	Twists  []catalogue.Twist
	// Halves are what a player can declare, if the pot's players declared or would have to under one of the options.
	Halves []hand.Half
}

// Choices lists what a what-if can choose. Options that only change the play or a price are left out: the play stands.
func (p *Pot) Choices(house *club.Club) Choices {
	choices := Choices{Halves: declarable(p.judged.Verdict.Table.Judging)}
	plain, err := p.rulesWith(p.judged.Options, nil, house)
	if err != nil {
		return choices // a game that the catalogue no longer has keeps the rules that it was played by
	}
	for _, t := range catalogue.Twists() {
		if t.Fits(plain) == nil && !slices.Contains(plain.Twists, t.ID) {
			choices.Twists = append(choices.Twists, t)
		}
	}
	game, err := catalogue.Find(plain.ID)
	if err != nil {
		return choices // an invented game has no options
	}
	options, judgings := question.BearingAt(game, p.judged.Options, p.Then.Step)
	choices.Options = options
	for _, j := range judgings {
		if len(choices.Halves) == 0 {
			choices.Halves = declarable(j)
		}
	}
	return choices
}

func declarable(j rules.Judging) []hand.Half {
	if !j.Declare || len(j.Halves) < 2 {
		return nil
	}
	game := hand.Hand{Rules: rules.Rules{Judging: j}}
	return game.Halves(hand.Verdict{Stake: hand.ForPot})
}

// rulesWith builds the game that was played, in the version that was played, with other options and twists.
func (p *Pot) rulesWith(options rules.Options, twists []rules.TwistID, house *club.Club) (rules.Rules, error) {
	played := p.Then.Rules
	if own, ok := house.Invention(played.ID); ok && played.Version >= 1 && played.Version <= len(own.Versions) {
		return catalogue.Twisted(own.Versions[played.Version-1], twists)
	}
	return catalogue.Build(played.ID, options, twists)
}

// ruleChange is other house rules for a showdown. The zero one changes nothing.
type ruleChange struct {
	changes []string
	rules   rules.Rules
	judging rules.Judging
}

func (p *Pot) ruleChange(was, now Facts, house *club.Club) (ruleChange, error) {
	if maps.Equal(was.Options, now.Options) && slices.Equal(was.Twists, now.Twists) {
		return ruleChange{}, nil
	}
	r, err := p.rulesWith(now.Options, now.Twists, house)
	if err != nil {
		return ruleChange{}, err
	}
	old := r
	old.Options, old.Twists = was.Options, was.Twists
	currency := p.Then.Stakes.Currency
	before, after := catalogue.Title(old, currency), catalogue.Title(r, currency)
	if before == after {
		return ruleChange{}, nil
	}
	judging := r.JudgingAt(p.Then.Step)
	if judging.Board != p.judged.Verdict.Table.Judging.Board {
		return ruleChange{}, refusal.Invalidf("%s is dealt with another board, so these cards cannot be judged by it.", after)
	}
	return ruleChange{[]string{"The game was " + after + ", not " + before + "."}, r, judging}, nil
}

func (c ruleChange) applyTo(ruling *night.Reruling, t *showdown.Table) {
	if len(c.changes) > 0 {
		ruling.Options, ruling.Twists, t.Judging = c.rules.Options, c.rules.Twists, c.judging
	}
	if !t.Judging.Declare {
		for i := range t.Contenders {
			t.Contenders[i].Declared = ""
		}
	}
}
