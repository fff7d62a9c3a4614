package http

import (
	"houserules/http/internal/games"
	"houserules/http/internal/history"
	"houserules/http/internal/ledger"
	"houserules/http/internal/odds"
	"houserules/http/internal/room"
	"houserules/http/internal/table"
	"houserules/http/internal/web"
	"houserules/http/internal/whowins"
)

// areas are the parts of the app. Each adds its own routes.
var areas = []func(*web.Router){
	room.Routes,
	ledger.Routes,
	table.Routes,
	history.Routes,
	odds.Routes,
	whowins.Routes,
	games.Routes,
}
