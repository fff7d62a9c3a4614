package catalogue

import "houserules/domain/rules"

var rowPrices = Option{
	Name: "prices", Label: "Prices of the row, from the cheap end", Kind: Amounts, Default: "25¢ 50¢ 75¢", Values: []string{"25¢ $1", "50¢ $1 $1.50 $2"},
}

var buyYourCard = Game{
	ID: "buy-your-card", Name: "Buy Your Card", Family: Stud, Varies: true,
	Summary: "Stud: buy each up card from a row, or take the deck's for nothing.",
	Options: append([]Option{rowPrices}, baseOptions...),
	build: func(c chosen) rules.Rules {
		prices, _ := readAmounts(c[rowPrices.Name])
		return c.studBy(rules.Step{Do: rules.Market, Prices: prices})
	},
}
