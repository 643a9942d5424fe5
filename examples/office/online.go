package main

import "github.com/drowse-engine/drowse/save"

// goOnline connects as whoever the address or the browser names, and else asks.
func (o *office) goOnline() (err error) {
	if o.link, err = newLink(o); err != nil {
		return err
	}
	o.store = save.Open(o.app, storeName)
	if o.server.Token {
		o.link.token, _ = o.store.Get(tokenKey) // with none, the visitor is asked
	}
	if stored, found := recall(o.store); found && o.profile.Name == "" {
		o.wear(stored)
	}
	o.describePlace()
	o.app.OnMessage("say", o.link.say)
	o.app.OnMessage("rename", func(string) { o.ask("") })
	if o.profile.Name == "" || o.server.Token && o.link.token == "" {
		o.ask("")
		return nil
	}
	return o.link.connect()
}

// askAgain follows a token that the server has refused.
func (o *office) askAgain(problem string) {
	_ = o.store.Delete(tokenKey) // at worst, it is refused once more
	o.server.Token, o.link.token = true, ""
	o.ask(problem)
}

// ask shows the login scene over the office.
func (o *office) ask(problem string) {
	if o.login != nil {
		o.login.scene.Close()
	}
	o.halt()
	o.me.avatar.setVisible(false)
	o.page.show("panels", false)
	o.login = newLogin(o.app, &o.stage.art, o.profile, o.server.Token && o.link.token == "", o.admit)
	o.login.problem.SetText(problem)
}

// admit takes the login's answers. The token is "" if it was not asked for.
func (o *office) admit(p profile, token string) {
	o.login.scene.Close()
	o.login = nil
	remember(o.store, p, token)
	if token != "" {
		o.link.token = token
	}
	o.wear(p)
	o.me.avatar.setVisible(true)
	o.page.show("panels", true)
	if err := o.link.connect(); err != nil {
		o.page.update("status", err.Error())
	}
}
