package main

import (
	"hash/fnv"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/examples/office/internal/smalljson"
	"github.com/drowse-engine/drowse/save"
)

// Browsers keep these for years, so a new format needs a new key.
const (
	storeName  = "office"
	profileKey = "profile.v1"
	tokenKey   = "token.v1"
)

// profile is who the visitor is. A visitor without a name has not logged in yet.
type profile struct {
	Name string `json:"name"`
	Look uint8  `json:"look"`
}

// profileFromAddress reads ?name= and ?look=. Without a look, the name picks one.
func profileFromAddress(app *drowse.App) profile {
	p := profile{Name: protocol.CleanName(app.Param("name"))}
	if look, err := strconv.ParseUint(app.Param("look"), 10, 8); err == nil && look < protocol.Looks {
		p.Look = uint8(look)
	} else if p.Name != "" {
		hash := fnv.New32a()
		hash.Write([]byte(p.Name))
		p.Look = uint8(hash.Sum32() % protocol.Looks)
	}
	return p
}

// loadProfile returns the stored profile, if there is a valid one.
func loadProfile(store *save.Store) (p profile, found bool) {
	data, err := store.Get(profileKey)
	if err != nil || smalljson.Unmarshal(data, &p) != nil || p.Look >= protocol.Looks {
		return profile{}, false
	}
	p.Name = protocol.CleanName(p.Name)
	return p, p.Name != ""
}

// saveProfile stores a login. Where the browser denies that, the visitor is asked again next time.
func saveProfile(store *save.Store, p profile, token string) {
	_ = store.Set(profileKey, smalljson.Marshal(p))
	if token != "" {
		_ = store.Set(tokenKey, token)
	}
}
