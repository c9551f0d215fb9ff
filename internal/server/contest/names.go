package contest

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/server/identity"
)

// vocabulary makes names such as Brave Otter. No pair of its words is rude or unkind. In a language
// with genders all the animals are masculine, so that every adjective agrees with them.
type vocabulary struct{ format, adjectives, animals string }

var vocabularies = map[string]vocabulary{
	languages.English: {"%s %s",
		`Amber Bold Brave Breezy Bright Calm Clever Cosmic Daring Eager Electric Gentle
		Glowing Golden Happy Jolly Kind Lively Lucky Lunar Merry Mighty Nimble Noble Plucky Polar Quick
		Rapid Rocket Royal Silver Snowy Solar Speedy Starry Sunny Super Swift Turbo Zippy`,
		`Badger Bison Condor Crane Dolphin Dragon Eagle Falcon Finch Fox Gecko Hawk Heron
		Jaguar Kestrel Kiwi Koala Lark Lemur Lion Llama Lynx Moose Orca Osprey Otter Owl Panda Parrot Pelican
		Penguin Puffin Raven Robin Sparrow Swan Tiger Toucan Wren Zebra`},
	"de": {"%s %s",
		`Bunter Edler Fixer Flinker Flotter Freier Froher Goldener Heiterer Heller Kluger Kühner Munterer
		Mutiger Netter Rascher Sanfter Schlauer Sonniger Starker Tapferer Treuer Wacher Weiser`,
		`Adler Biber Dachs Delfin Drache Elch Falke Fink Fuchs Gecko Gepard Igel Jaguar Koala Kolibri Kondor
		Kranich Löwe Luchs Otter Panda Pelikan Pinguin Rabe Schwan Tiger Tukan Uhu`},
	"es": {"%[2]s %[1]s",
		`Ágil Alegre Amable Astuto Audaz Azul Cósmico Dorado Estelar Feliz Fiel Fuerte Genial Libre Listo
		Lunar Mágico Noble Polar Rápido Sabio Sereno Solar Valiente Veloz`,
		`Alce Bisonte Búho Canguro Castor Cisne Colibrí Cóndor Delfín Dragón Erizo Gorrión Halcón Jaguar
		Koala Lémur León Lince Lobo Panda Pelícano Pingüino Puma Tejón Tigre Tucán`},
	"fr": {"%[2]s %[1]s",
		`Agile Aimable Argenté Bleu Brave Calme Cosmique Doré Étoilé Fidèle Futé Hardi Heureux Joyeux Libre
		Magique Malin Noble Polaire Rapide Royal Rusé Sage Solaire Vaillant Vif`,
		`Aigle Bison Castor Colibri Condor Cygne Dauphin Dragon Élan Faucon Gecko Guépard Héron Hibou Jaguar
		Koala Lion Loup Lynx Merle Panda Pélican Pinson Renard Tigre Toucan`},
	"pt": {"%[2]s %[1]s",
		`Ágil Amável Astuto Audaz Azul Calmo Cósmico Dourado Esperto Estelar Feliz Fiel Forte Genial Gentil
		Livre Lunar Mágico Nobre Polar Sábio Sereno Solar Valente Veloz`,
		`Bisão Canário Canguru Castor Cisne Coala Colibri Condor Esquilo Falcão Gavião Golfinho Jaguar Leão
		Lêmure Leopardo Lince Lobo Panda Pardal Pelicano Pinguim Puma Sabiá Tatu Tigre`},
	"ja": {"%s%s",
		`あかるい おだやかな かしこい きらきら きんいろの ぎんいろの げんきな ごきげんな さわやかな しあわせな
		すばやい そらとぶ たのしい つよい にこにこ にじいろの ひかる ふしぎな ほがらかな やさしい ゆうかんな ゆかいな`,
		`イルカ ウサギ オオカミ カモメ カワウソ キツネ キリン クジラ コアラ シマウマ スズメ チーター ツバメ ツル トラ
		ドラゴン ハヤブサ パンダ ヒバリ フクロウ ペリカン ペンギン ライオン ラッコ リス ワシ`},
	"zh": {"%s的%s",
		`勇敢 快乐 聪明 机灵 敏捷 闪亮 温柔 幸运 活泼 友善 飞快 金色 银色 阳光 神奇 开朗 从容 威风 灵巧 自由 坚强 热情`,
		`白鹭 斑马 长颈鹿 飞龙 海豹 海鸥 海豚 鲸鱼 考拉 孔雀 老虎 猎豹 猎鹰 羚羊 猫头鹰 企鹅 狮子 水獭 松鼠 天鹅
		喜鹊 仙鹤 熊猫 雪豹 燕子 云雀`},
}

// generateName returns a name that nobody has, in a language or else in English. If a few tries find none, as
// in a crowded room, it adds a number.
func (s *State) generateName(random *rand.Rand, language string) identity.Name {
	const plainTries, numbersATry = 8, 10
	words, known := vocabularies[language]
	if !known {
		words = vocabularies[languages.English]
	}
	adjectives, animals := strings.Fields(words.adjectives), strings.Fields(words.animals)
	for try := 1; ; try++ {
		text := fmt.Sprintf(words.format, adjectives[random.IntN(len(adjectives))], animals[random.IntN(len(animals))])
		if try > plainTries {
			text += " " + strconv.Itoa(2+random.IntN((try-plainTries)*numbersATry))
		}
		if name, err := identity.ParseName(text); err == nil && s.checkFree(name) == nil {
			return name
		}
	}
}
