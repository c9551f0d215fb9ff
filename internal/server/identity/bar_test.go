package identity

import (
	"slices"
	"testing"

	"example.com/flappy/tools/testenv"
)

func refuses(barred, typed string) bool {
	return slices.Contains(testenv.Must(ParseName(typed)).BarKeys(), testenv.Must(ParseName(barred)).BarKey())
}

func TestABarSurvivesRespelling(t *testing.T) {
	for barred, respellings := range map[string][]string{
		"Rudename": {
			"RUDE name", "r u d e n a m e", "Rude-name", "rude_name!", "R.u.d.e.name", "*Rudename*", "~Rude|name~", "Rüdénàme", "Rud3n4me",
			"Ruden@me", "Ruuudenameee", "Rudename 🚀", "★Rude★name★", "Ｒｕｄｅ　ｎａｍｅ", "Rud\u0435 name", "R\u03c5dename", "R\u0336udename",
		},
		"RUDE name":  {"Rudename"},
		"Cabrón":     {"cabron"},
		"Big Bill":   {"BigBiII", "B1g bill"},
		"ВасяПупкин": {"вася пупкин", "ВАСЯ-ПУПКИН"},
		"ばかもの":       {"ばか もの", "ばか・もの！"},
		"Sam 🍆":      {"sam🍆"},
		"🍆 🍑":        {"🍆🍑"},
		":-)":        {": - )"},
	} {
		for _, typed := range append(respellings, barred) {
			testenv.Expect(t, "a bar of "+barred+" refuses "+typed, refuses(barred, typed), true)
		}
	}
}

func TestABarLeavesOrdinaryNamesFree(t *testing.T) {
	for barred, others := range map[string][]string{
		"Ana": {"Anna", "Hana", "Ana B", "Ana 2", "Анна"}, "Ian": {"Lan"}, "Joe": {"Jo 3", "Jo3"}, "Ass": {"Cass", "Assad"},
		"Team 1": {"Team 2", "Team 11", "Team 111", "Team", "Team I"}, "Sam 🍆": {"Sam", "Sam 🚀"},
		"🍆": {"🚀"}, ":-)": {":-(", "!!!"}, "ハナ": {"バナ"}, "कमल": {"कोमल", "कमला"}, "山田": {"山口"},
	} {
		for _, typed := range others {
			testenv.Expect(t, "a bar of "+barred+" refuses "+typed, refuses(barred, typed), false)
		}
	}
}
