package player

import (
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/tools/testenv"
)

// ExpectLockShutsOutOneBrowser opens a link to a host's page on a laptop and on a phone, and locks the
// laptop's page. It then tries each way back in that the laptop's browser offers a visitor.
func ExpectLockShutsOutOneBrowser(laptop, phone *Player, link string) {
	t := laptop.t
	t.Helper()
	open, shut := Shown("#players"), Shown("#door")+" && !document.querySelector('#players')"
	otherTab := newTab(t, laptop.profile, laptop.screen)
	for _, p := range []*Player{phone, otherTab, laptop} {
		p.Visit(link)
		p.Await(open)
	}
	page := Value[string](laptop, "location.href")
	laptop.Visit(page + "?again") // which leaves an open page behind the back button
	laptop.Await(open)
	storage := Value[string](laptop, "JSON.stringify(localStorage)")

	laptop.Choose("#forget-key")
	laptop.Await(Shown("#yes"))
	laptop.Run("window.left = true, setTimeout(() => yes.click())")
	laptop.Await("!window.left && " + shut)
	testenv.Expect(t, "what is left in storage", Value[string](laptop, "JSON.stringify({ ...localStorage, ...sessionStorage })"), "{}")
	otherTab.Await(shut)

	laptop.Run("setTimeout(() => history.back())")
	laptop.Await("location.search === '' && " + shut)

	refused := shut + " && " + Shown("#door .problem")
	laptop.Visit("about:blank")
	laptop.Visit(link) // as from the history, or the address bar's suggestions
	laptop.Await(refused)

	// A copy of the storage is put back, while no page is open that would notice and clear it.
	otherTab.Visit("about:blank")
	laptop.Visit(page + "/../brand.css")
	laptop.Run("void Object.assign(localStorage, " + storage + ")")
	laptop.Visit(page)
	laptop.Await(refused)

	// The phone stays in, even if it opens its old link again.
	phone.Visit("about:blank")
	phone.Visit(link)
	phone.Await(open)
}

// ExpectAKeyOutlastsAReload gives a host's page a key, first in a link and then by replacing it. Each time, the page
// is left before it could trade that key for a session, and must still open afterwards.
func ExpectAKeyOutlastsAReload(p *Player, link string) {
	p.t.Helper()
	holdUpTrades := proto.NetworkSetBlockedURLs{Urls: []string{"*/host/session"}}
	comeBack := func() {
		page := Value[string](p, "location.href")
		p.Visit("about:blank")
		p.Do(proto.NetworkSetBlockedURLs{Urls: []string{}})
		p.Visit(page)
		p.Await(Shown("#players"))
	}

	p.Do(holdUpTrades)
	p.Visit(link)
	p.Await(`document.querySelector(".banner")?.textContent`)
	comeBack()

	p.Do(holdUpTrades)
	p.Choose("#replace-key", "#yes")
	p.Await(Shown("#code-link"))
	comeBack()
}
