package main

import "github.com/drowse-engine/drowse/save"

// goOnline connects with the profile from the address or from the browser's storage. Without one,
// it shows the login.
func (o *office) goOnline() error {
	o.link = newLink(o)
	o.store = save.Open(o.app, storeName)
	if o.server.Token {
		o.link.token, _ = o.store.Get(tokenKey) // with none, the visitor is asked
	}
	if stored, found := loadProfile(o.store); found && o.profile.Name == "" {
		o.setProfile(stored)
	}
	o.describePlace()
	o.app.OnMessage("say", o.link.outbox.say)
	o.app.OnMessage("discard", o.link.outbox.discard)
	o.app.OnMessage("retry", o.link.outbox.retry)
	o.app.OnMessage("rename", func(string) { o.showLogin(o.closeLogin) })
	if o.profile.Name == "" || o.server.Token && o.link.token == "" {
		o.showLogin(nil)
		return nil
	}
	return o.link.connect()
}

// offerLogin is retryLogin for a visitor who may be typing. The login would take the rest of their sentence, so it waits for them.
func (o *office) offerLogin(problem string) {
	o.tokenProblem = problem
	o.describePlace()
}

// retryLogin shows the login again after the server has refused a token.
func (o *office) retryLogin(problem string) {
	_ = o.store.Delete(tokenKey) // at worst, it is refused once more
	o.server.Token, o.link.token, o.tokenProblem = true, "", ""
	o.describePlace()
	o.showLogin(nil)
	o.login.complain(problem)
}

// showLogin shows the login scene over the office. With a nil cancel, it must be answered.
func (o *office) showLogin(cancel func()) {
	if o.login != nil {
		o.login.scene.Close()
	}
	o.halt()
	o.me.avatar.setVisible(false)
	o.page.showPanels(false)
	o.login = newLogin(o.page, &o.stage.art, o.profile, o.server.Token && o.link.token == "", o.finishLogin, cancel)
}

func (o *office) closeLogin() {
	o.login.scene.Close()
	o.login = nil
	o.me.avatar.setVisible(true)
	o.page.showPanels(true)
}

// finishLogin applies the login's answers. The token is "" if it was not asked for.
func (o *office) finishLogin(p profile, token string) {
	o.closeLogin()
	saveProfile(o.store, p, token)
	if token != "" {
		o.link.token = token
	}
	o.setProfile(p)
	o.connect()
}

func (o *office) connect() {
	o.refused = false
	if err := o.link.connect(); err != nil {
		o.page.update("status", err.Error())
	}
}
