format: 1
game: we-regret-the-error
title: We Regret the Error
rules: al-amarja
players:
- Dev
- Eve
- Fay
settings: {}
key: kZk4jzLqXPe7cmFf1vpEqzFG92nAer0HA6xT9U2pzIxx9L9BYAYldE2jjCDcsq0eule/L/nVpVF0yBF+rJ9Rz5qBHQ0kmu9ThPNgUGF5dH/1L4Smc7esUClxnjOiwqqjH/GXJzcMeKZa28wPjo4EExKGqxvv3vQ3gS3MXX2o/3KkpBgpBMDrIfKUacKkFdzetR7q6hg3EzSPjda+vfRN+deE5Dm14V7XM0O5spwwkGhVD/WdDg8gUV5/i9VRBovhvQC92P2aASEG8eBegjarpXiu4uyVaGocqDmtbUUkLq0RamfFwlVuspwWFem2iYiBYiGl3ws57aTKNuRx/nLe/DNc5+6c/N1sG+YREv8qmMkpaYrbgUl3scl4X7KmV09Hy3y8RX3neFONc7WovfNl35qS9ZAMnxGGuDDLWaSAGgMKapA4wxMT7XHrOZqM/sWc/WR9tf6VNBAp+ypui/0GFPk33U42XFomd+90ba1mw2TvYbUb043a2jOBSwmLfN7TPwA+AJ7Dq0iM9FVAyRCcR3JnCS7AaGMe1FYwW4v/T2rsjVVZ+CiWwcfNLGQ0NmOuogoz/B1UhuJ/qrcpgDPIBjaYZdYE4HkYFD0VjRBcaTP9HshAq40dcNmfyLIqlfoZSpYeTOJP24ywK+/y50s+2AK4qaK1segyR9vgfrvWrVXVHHdjfVEBQzwumehZyxk8oRq2E5OT4+K+ywrP
entries:
- entry: 0
  at: 2026-12-01T08:15:00.000Z
  final: true
  events:
  - {type: GameBegun, commitment: b81ef81b8701da13ad331434b24c83d0a4fc90a2dc0c39196326b430a69246bc}
  - {type: DeckChosen, cards: [{answer: "Yes, and", prompt: "Someone who matters saw it, and is impressed."}, {answer: "Yes, and", prompt: You come away with more than you came for.}, {answer: Yes, prompt: "It goes just as you planned, for once."}, {answer: Yes, prompt: Nobody so much as looks up.}, {answer: Yes, prompt: "It is close, but it is enough."}, {answer: "Yes, but", prompt: You now owe somebody a favour.}, {answer: "Yes, but", prompt: You leave something of yours behind.}, {answer: "Yes, but", prompt: It hurts.}, {answer: "Yes, but", prompt: It goes in a file with your name on it.}, {answer: "No, but", prompt: You notice something that you were not meant to.}, {answer: "No, but", prompt: A stranger takes your side.}, {answer: "No, but", prompt: Another way in comes open.}, {answer: "No, but", prompt: Somebody else gets the blame.}, {answer: No, prompt: You are a minute too late.}, {answer: No, prompt: Someone has thought of that already.}, {answer: No, prompt: It is not what it looked like.}, {answer: "No, and", prompt: They were expecting you.}, {answer: "No, and", prompt: Someone close to you pays for it.}]}
  - {type: Drawn, draw: 0, sides: [18], faces: [12], proof: 40e863ecbea96881b16fed6699a3f8625a6a00fe3638a3c79d6823be05d70191, commitment: 0fff6848d971ec976f2bc0c9719922eefd665f627243f3265dfeb22cada1be9f}
  - {type: AnswerTurnedUp, entry: 0, card: 11, answer: "No, but"}
  - {type: Drawn, draw: 1, sides: [17], faces: [16], proof: 991901d2e55c40289096d2b51b1144e39b9d687be5e18c143a9884ff43fc96e1, commitment: 527a3108c8328e87b12e4a74de8e885f5848b5e57c7295164d8d883b378e542c}
  - {type: AnswerTurnedUp, entry: 0, card: 16, answer: "No, and"}
  - {type: Drawn, draw: 2, sides: [16], faces: [7], proof: 86897c1309c4a8cea5df453ed2ec968ddb6358a6c786f0342e7f4b175d09a236, commitment: 72864dfeb83a6bb299b6df37f50d45466e427aaf81d0d52b84d0b850fcdcbebc}
  - {type: AnswerTurnedUp, entry: 0, card: 6, answer: "Yes, but"}
  - {type: Drawn, draw: 3, sides: [15], faces: [12], proof: bc005c5c9f7765062c412a9ff02d06e67b791eee76d1ab2e5ec332a7194e1a11, commitment: 4cdc9788a1fc5351407231a758c92298138fc2b498a93e4eede5a32054ec8b75}
  - {type: AnswerTurnedUp, entry: 0, card: 13, answer: No}
  - {type: Drawn, draw: 4, sides: [14], faces: [2], proof: 5defa4a85e1de400adc8983941f789893982046bb1f25afa503aa9205ea6d8b3, commitment: ca55b77150e6faca28730926e83722497e7a893161f4dcec864ddd745cdaf4fd}
  - {type: AnswerTurnedUp, entry: 0, card: 1, answer: "Yes, and"}
  sealed: X+M3WYqeB38lIdE26FUQe54sCzr5jG5W/Dv7Hr/HNd6Bf1bHElQU4BUJvZDyzBqd+N+lKvDT80o4V2DnhNQiYd0Ss/jXiCqGMzo0NTe8zRB1J023Qgz4YVVMOwbitsrHyAxhcuDJFAEpwUgGmQDqj87h5LaTZuniGJCXvWsN9d/2xGM7lVO6JWt3Y1prsWNzoqNXjYw5MKo80VBfzzZ7KQelabXdKxLkAlgeFd1vurl/c/kDpYxuoRqcEAqAlYBKOk7J6XAS1PnrotJEU//HVFkR/lbQB0ejzncr/TUUmF11okBqj/fjfLUf9EjMGasj5Y3U1wm+8uoebKYpIsjBywVXokuSpO0fMX1sVeOR7tEqXMnPlaHejAcw93NyzIb6qq992yckYrFneT4SNoB7nKEwK4nWDHVWZ2TSAFFljsMw86LFAIga+sTovsyX5+eIMcULRxMOQ0HP3ws9+Mkphr61yxHD6lBsL10aWJWYllQZPyVUpxXHgNDecCPw1oktw7qz12ilaR6JpDufGLJD8JkbLUVobR1Kj0hENr1/VcMCTQ/Y2wdVRiaCH5cTQrGJZg+iaVLi4cmVBhicHpxTVdC/nWdM4d2vMOZqQ175ajQA8sh73rCh6A8pvcOY9wOXtrEV4J2PwF2sJ1IddbjwCWZd+JdUkKvNDUn3AZNByZaPegqQtkxaILTFmPPNyYYFW0Ob6rPa1cLrNMzl
- entry: 1
  seat: 1
  at: 2026-12-02T08:15:00.000Z
  final: true
  reply: hcd9807993e70029742ab
  events:
  - {type: Joined, seat: 1}
  - {type: CharacterMade, seat: 1, character: {id: character-1, name: Ferdinand Oke}, traits: [{id: character-1-central, kind: central, name: Retired actuary}, {id: character-1-trouble, kind: trouble, name: Hates to contradict anything in print}, {id: character-1-worldview, kind: worldview, name: There is a proper channel for everything}, {id: character-1-open, kind: open, name: Easily mistaken for staff}, {id: character-1-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-1-central, count: 1}
  - {type: Moved, from: supply, to: character-1-trouble, count: 1}
  - {type: Moved, from: supply, to: character-1-worldview, count: 1}
  - {type: Moved, from: supply, to: character-1-open, count: 1}
  - {type: Moved, from: supply, to: character-1-secret, count: 1}
  sealed: OPpv9G08LRLc6mOTu8SYzVzE1kvOSVtJGvSRKu2aZdlpaFIxOqF7Wogxeas2wwBoOxK3Aq/nVBWIRI1wbr5Ot8pEEvKKGsOUZE8wwQUWD1xP4nj5mB/6txJpt+zzeOs0AtsM1nv7XG/HwebkAmCZa8+JvEQ+6ZK5OPLImsITzyP+jM6vXKcmuuUI3ApdlHAh1OWiBIQ5HfCllRRMvAVu1Btr6g/q8/n0Bl1YrhZMtC9Az2IJ59UTHx3TpVgLzwX4c+K88qrYcXFvEJavgE8mutvuCWYli7iT5RIKpdgTOMU5eFYVtruQkfM360IbhcYVtiD6PBv3FGUU9HdgnvNlDF3FObHJca8WqpbLfTRYA7E4O0KLi2vtBbezyLhWcrsoRYExJNEZPvwEUjruek8kLXp4bBawH4HZE5c1Ly2OTS23QLhjcaprNvgAMmGC+TotnHoOoiN2gkgwDpgz2JfmXfG67J74Fxkx096kc/RhJbgJ7L6POJ2zsxhoqKnscDBO5aMONA5ibEGlZNiag5PIJvnb1RAJYiaOOaU2FhMbZ1XflZEeIIvUxchCm7L6b8X7uymlxtTI5mAPGYxdic4YHeJ6d6WubTcJ5ftA5Lsech1kHqjul6oTzpO3mkKVASx4dwHE5Mv0ezWmiLE5KpPs1FXLs0Blf4yq6k4eqZYO7kviOspQA1975jELPybqGTNuzAjjOs0hFJa3RkYz
- entry: 2
  seat: 2
  at: 2026-12-02T08:15:00.000Z
  final: true
  reply: h34ee8d95686115622025
  events:
  - {type: Joined, seat: 2}
  - {type: CharacterMade, seat: 2, character: {id: character-2, name: Bibi Stavrou}, traits: [{id: character-2-central, kind: central, name: Drives the night taxi}, {id: character-2-trouble, kind: trouble, name: Every one of her theories has turned out to be true}, {id: character-2-worldview, kind: worldview, name: "Nothing is a coincidence, least of all coincidences"}, {id: character-2-open, kind: open, name: Keeps whatever is left on the back seat}, {id: character-2-secret, kind: secret, name: null}]}
  - {type: Moved, from: supply, to: character-2-central, count: 1}
  - {type: Moved, from: supply, to: character-2-trouble, count: 1}
  - {type: Moved, from: supply, to: character-2-worldview, count: 1}
  - {type: Moved, from: supply, to: character-2-open, count: 1}
  - {type: Moved, from: supply, to: character-2-secret, count: 1}
  sealed: lY6wFfDGb/kw3ccpWJTt5kbS0+nNu0BsVoe+M2S77CmS4vMa0WDPp3V25ragdCc8A2lWG5e+282nr77gHO9Rx8+4Y8+q5c/x1oGBA7kEajG92UBk7Zpx40IFry+R0K4JmDaWHbSvuDcuXlFN2zTBG9JPKh5uQyNGKvfaap5AFPz3xvo596GrTQ8baRpp2MbGdnW5WkgGqJT7HwwhK03jkJQMUwL3QMwODQ2/x+6fDY7rkKz68EmQMwDBwLRXfmjImT9zqqlnlzBQTLNdtvrRkHz7Sm8bmkkzZFzvqXAxlKrsVcKEXV3tc9Hyx5OPFsMxSEkRu4xTE3zXEbkSsxh6u5rPJdAE8SKNpcoCNKRGYjCY3vmGTGFUjmzIbc8XSuNojftcVwEkuLXACPwJt/WTM/GLj+z64720nIJ6Q4Gm7mzc80BADObINvIvIYigOec6+uvzI41nqPXeEWCN0uGrRbppOqUI12LwRqsV2U3/17dtyUYOLO4QXNSEe/55uMgw2VXCit/DWCXkiqKcRCffsgXFOQJr40It/dXU4FIdk6YSZb3f1v2ws2wl4R/mSOdG/mjByV4ttr2ZRUfZVbncIA2eSepEVPLNzvFnXcx9eyD5aJZEoQl03UXshwRNEPkDJr/Synj5e2ueS726fbSf1trht7xNSNWfoylQVgDmSXKUVSU2XFXU3VvEpltT9/sOigN5TANJKkim7eCH
- entry: 3
  seat: 0
  at: 2026-12-03T08:15:00.000Z
  reply: hede78748617b8ae524a4
  events:
  - {type: Joined, seat: 0}
  - {type: SessionBegun, number: 1, title: Late Edition}
  - {type: ChapterBegun, part: "Session 1: Late Edition", title: Late Edition}
  - {type: SceneBegun, id: scene-3, title: Late Edition}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      It is on page two, under the tide tables, where it always is.

      > **CORRECTION.** In yesterday's report of the Bowls Club dinner we described Mr Ferdinand Oke as "lively". Mr Oke is dead. We regret the error.

      Ferdinand reads it over breakfast, in the back of Bibi's taxi, where he has taken his breakfast for six years. He feels for his pulse. Then he tries the other wrist. Outside, a man from the council is already unscrewing his doorbell.
  - {type: ChapterNamed, title: "Local man dead, disputes it"}
  - {type: ConsequenceTaken, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, wound: true, level: major}
  - {type: Compelled, id: compel-3.3, by: 0, character: {id: character-1, name: Ferdinand Oke}, trait: {id: character-1-trouble, name: Hates to contradict anything in print}, how: "The undertaker is here with a van, and he has brought the cutting"}
- entry: 4
  seat: 1
  at: 2026-12-04T08:15:00.000Z
  reply: h5b62bb4adb0c636593c7
  events:
  - type: PassageWritten
    passage: 2
    seat: 1
    text: |-
      "There's been some mistake," Ferdinand says, and then, because the man has it in black and white and has come all this way, "but I can see it isn't yours."

      He is measured on the pavement. He chooses the oak. He agrees to Thursday at eleven, and asks whether he should bring anything.
  - {type: CompelAccepted, id: compel-3.3, character: {id: character-1, name: Ferdinand Oke}}
  - {type: Moved, from: supply, to: character-1, count: 1}
- entry: 5
  seat: 2
  at: 2026-12-04T08:15:00.000Z
  reply: h082109d17d5dbcb2f9e7
  events:
  - type: PassageWritten
    passage: 3
    seat: 2
    text: |-
      Bibi has been saying for years that the Corrections column is never wrong, and people have always taken it as a compliment to the paper. She opens the boot, where she keeps the back numbers.
  - {type: Investigated, entry: 5, character: {id: character-2, name: Bibi Stavrou}, method: "I read eleven years of Corrections in one sitting, with the meter running", trait: {id: character-2-worldview, name: "Nothing is a coincidence, least of all coincidences"}}
  - {type: Dug, entry: 5, character: {id: character-2, name: Bibi Stavrou}, paid: [{trait: {id: character-2-worldview, name: "Nothing is a coincidence, least of all coincidences"}, tokens: 1}]}
  - {type: Moved, from: character-2-worldview, to: supply, count: 1}
- entry: 6
  seat: 0
  at: 2026-12-05T08:15:00.000Z
  reply: hf6c9841d828a6b0688ef
  events:
  - {type: InvestigationAnswered, character: {id: character-2, name: Bibi Stavrou}}
  - type: PassageWritten
    passage: 4
    seat: 0
    text: |-
      *We said that the island has two mountains. It has one.* You remember the other one. You were married on it.

      *We said that the Minister has a daughter. He has a boat.*

      *In some editions, Wednesday appeared twice.*

      None of them corrects anything that was wrong at the time. And here is what your token buys. They are all set by one hand, between three and four in the morning, in the basement. A whole new Correction needs his initials. But yesterday's type is left standing overnight, and a person who got at it might change one letter before the presses noticed.
  - {type: FigureSet, figure: {id: npc-6, name: The Night Sub}, kind: npc, traits: [{id: trait-6.2, kind: gm, name: Has the last word}, {id: trait-6.3, kind: gm, name: null}, {id: trait-6.4, kind: gm, name: null}], endures: 2}
  - {type: Moved, from: supply, to: trait-6.2, count: 1}
  - {type: Moved, from: supply, to: trait-6.3, count: 1}
  - {type: Moved, from: supply, to: trait-6.4, count: 1}
  sealed: e8Yqti4dhcQwN04/gEndvd76eepkWKwcxXumxg+W4AoG49xteo+nI/NnjySIDr2HsiPJO8HSt1IiSE2sT/HsL1ToErzf569K7lS80Bgq1MgL5II7JsD6u2u+1cDph6CvNWthOoClvhlDXO0BurU84us/hcqGUHPNmIHZWKnI7CPOoQzSiEC1GJ1MQaNcZtXOJSqKGleS4B1mXuD19GuMT/qWLENtt9O+RL9lhwdIJz54Qnff1+xOVA2fakPdyozXyXyqOgdWDta1zIpjNQP+VUVIa5L5C1viHttXVaxLjyRXM4Ujivzji7sQLko4RLZ6yAJKv/Wv0idPeVVufsBWdzj5e84PD/omkkBUgCMGXjsaoUOTa0JtS+pIfyeG5bT+BHewa/wWghlQgkLIQ64q84xXkeaaeyzcNqtQdkfeiNSrNscaSGRCbGHRxNWraYrmpELk5aByQBh+9fHFRb6eZ1tOIFvDxPbhcEutw+4tW/d8w1gQKZSCf0Se2FW2OdHsEH7aB9yoZFfNUfeb3VMzPjdPke2nLNR8MkmvoK7tvKzlp45W6PuQ2pFivrQKyrcw7LLZTGp7YRkgOv4x4/n1qVtFOeW/89q+CJlVt3+ONe2P3pfHPLtKlZmnY1KGmWr1JKjyj2Eu/59zG4q9eYsRXlenOVmtj3Haci288lmBMWXz/PfetNQIa1YFZnB9DhSMpq/6nSHifHgVK0Pt
- entry: 7
  seat: 2
  at: 2026-12-06T08:15:00.000Z
  reply: hd546729b5c5ce7ce4976
  events:
  - type: PassageWritten
    passage: 5
    seat: 2
    text: |-
      "Get in," says Bibi. "And wind the window down. No offence."
- entry: 8
  seat: 0
  at: 2026-12-07T08:15:00.000Z
  reply: h3e2ee516ce6f8d68374e
  events:
  - {type: ChapterBegun, part: "Session 1: Late Edition", title: No break-in at this newspaper}
  - {type: SceneBegun, id: scene-8, title: No break-in at this newspaper}
  - {type: FigureSet, figure: {id: scene-8.2, name: No break-in at this newspaper}, kind: scene, traits: [{id: trait-8.3, kind: gm, name: Everything is back to front in the composing room}]}
  - {type: Moved, from: supply, to: trait-8.3, count: 1}
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      Ten past three. The offices of *Al Amarja Today* have one door, and behind it, at a desk, in a lanyard, sits a baboon. He has a visitors' book. From somewhere under the floor comes the sound of a very sharp pencil.
- entry: 9
  seat: 2
  at: 2026-12-08T08:15:00.000Z
  reply: h8dc5b28985245c42b5e3
  events:
  - type: PassageWritten
    passage: 7
    seat: 2
    text: |-
      Bibi goes in with a flat box held high. "Pizza for the basement."
  - {type: Attempted, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, question: Do I get us past the baboon?}
  sealed: LV+AgBtVgTFudgbElezE98gaQRrwz5+zD+FT4c17Su0408oDKR4XfFxUk8457u5UhJOvBWHj3Ii33sXH5po8zZC9elLF4dN2CrklgEUR0DBmZFaNSLUqjqNENw3BCkF7a3xCEqg8aEWpVuvd9ZRgOMUnLhk0eXQuQXrPRo1IHr7wQcgWlnoivF4fVRE6husun5BNH+SOY34l+JfhiFzjf6/9sDa7d6ES+fDDg/Jw7Xjx4pmQP7B5mmtFQ4QIfgLroOryU7lwakOzjT4gks+Clkvx33bxMjo110jXLF6Jtr5ypBTwS/5AQyW5bW0B2/ezAAjTO5M70qksvsiCTBgP0qnk3mHK5eGJ6A5exBuN+46/hsMC1jqS55AZN1fu6FtcBZ2xeJmAGJ7dE43qNeH2VcaHKreh1bFvt4xB/xMjp/asmGOXsAJ+oLhbYTRwOyNBoYH+jKOk5gs4Sx86Z3D1D4erVURwQPliv+dXHT4v8TGysD7xONbxmj84jEPpURnn/n7fDf2r8QTbExuJGURu8sXG/E1Qo3+exRWgXtOR8Y2nfbf4gaHqz2FyciiqMI1+6lWlazRWEaYBC2MDltluBvBj1Aa5Rb0cwM2EPF3ScxFGabYTzhwELpzkdCyadl4am3zdZTxjYIs+cp6nWgv1HfocB/yDTzLWTtYELGXUSJ/434ItJ3wVgIoNA6YqL3/j81BNK9owgbmWmxFd
- entry: 10
  seat: 1
  at: 2026-12-08T08:15:00.000Z
  reply: hc8afaaab4d28cbbc28aa
  events:
  - type: PassageWritten
    passage: 8
    seat: 1
    text: |-
      Ferdinand has given some thought to which letter. *Head* and *lead* both have drawbacks. He does not want to be *read*.
  - {type: Attempted, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, question: 'Do I find my line of type, and change it to "dear"?', heal: {id: consequence-3.2, name: Misprinted}}
  sealed: PdSHufREUlTLm5Jh+m1Olzl0NOU/niVPKJ5mGjNNrhKE0nCMLrfBy9/Pp/ydU88IQH6AJD1XzODTbQjE9AKTU9X60VzrTD5zMiTA5fdwlph8y/9Ju+6gK8jBMVrHjABagViBTysAedmuNcbhlC0XxM4deiXnGecmf8vtqEJKQVSftqIDZV2KVWth/KJfcpjxQi5ggHGg6JR1zHl/sX/5b8hJPFrqPuB3Ha/zL9YWT323xadDoEX2Xpg6xGRtQmrRWNQHLPKKevB+IQaOvjKa5TqGikPqR16llkQHCp3d4cAQGvePL+3gsy6ZzR/ZoPBMjIHepT+9QaTQmO2eBJmY3glIaeygXYgZdy8LjFZTLZNXm09rs6zbT3H7oWZwoKglTDhxBSubbgXHC1/o5sx1u+zJ/ttpzzQgwtlmUgiPPmt4yfhkokUHTWyqmFO85shy0Hzr3yWDtlZfQRdSBGtz1V7ixoHjc13J015F+dL3Px+37BepjJ//WcYrwDSUWofHDYwKlVI9fmkCqkuKg/zD9JF+O5PIWrstJFB2XyojQO8y4/uIRNoT8hdOvb3ElNrazFHGKhk9aPdyf3otspnE0GSHEyvYO2g1FQtFPxaDAY6uOpYq9fxEBgluv6Xi4WVm1JjcT2rHvS9Zc0qiJDNwb+t2vExTS3AW6HTYf1ASnE8iGtrWhVpKHO58vPQxBCZ9jlAmJf7wt5lO+8dI
- entry: 11
  seat: 0
  at: 2026-12-09T08:15:00.000Z
  final: true
  reply: h137b606b93252f48b907
  events:
  - {type: AttemptAllowed, entry: 11, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, hinder: [], aid: []}
  - {type: AttemptAllowed, entry: 11, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, hinder: [{id: trait-8.3, name: Everything is back to front in the composing room}], aid: []}
  - {type: AnswerTaken, entry: 11, id: attempt-9, character: {id: character-2, name: Bibi Stavrou}, question: Do I get us past the baboon?, card: 11, place: 1, answer: "No, but", prompt: Another way in comes open., paid: [], gained: 0}
  - {type: Drawn, draw: 5, sides: [13], faces: [4], proof: 7003a31f21f7b40ff632d06747cec12a5f42698ecf7117dc8ecd53eac1f57fc4, commitment: e56c0f3493870eaf4f3294fb491a98cf682a500df9933338ab99a1853a05393e}
  - {type: AnswerTurnedUp, entry: 11, card: 4, answer: Yes}
  - {type: AnswerTaken, entry: 11, id: attempt-10, character: {id: character-1, name: Ferdinand Oke}, question: 'Do I find my line of type, and change it to "dear"?', card: 6, place: 2, answer: "Yes, but", prompt: You leave something of yours behind., paid: [{tokens: 1}, {trait: {id: character-1-open, name: Easily mistaken for staff}, tokens: 1}], why: "I pick up a mug and look tired, and two people ask me about their holiday pay", gained: 0}
  - {type: Moved, from: character-1, to: answer-16, count: 1}
  - {type: Moved, from: character-1-open, to: supply, count: 1}
  - {type: ConsequenceEased, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, level: moderate}
  - {type: Drawn, draw: 6, sides: [12], faces: [6], proof: e258866fc6d3d2025a2985e4591c26db4131df339ae3d76433079134134bd395, commitment: bae76cf30a45b0cd98a7b78e439bf3fcfd822e2925d67f86cf7ac1d8c0fe0372}
  - {type: AnswerTurnedUp, entry: 11, card: 8, answer: "Yes, but"}
  sealed: Q4cFoz+2Ir4jshPBixVq+Dj2PkRC7Wa4c+yhUblDth5G1XmeoItIe4naV25ZaOoud1tB75U+/LcV1TR/LMPaAY4vqOOY91A5wfNYd651g6a2/fd6WUS5JDAdk8Bwt4n93iQmFhr/GthRDDhKycn68yGeXu9h6ZgeIquBOlODWi9b3G6ipBhbxY/Oa86lJk3CHfMaeQ0FUymkQttIt4yCjjIA2g/oRqLJxplHs2B/bW4QKxiRvBXh4v41GZrIcpcSfMRF/fOvrrXasx57+MUrCLShaMwUM/HGF3o0ufw0CPNXwQ46B0fBlcaklJp/SNjj5P/dsm8niiBS1b3fc/R9FOmOPO6cnxfdK94Pso5y3n55KFxIPRoIg1gpsYTXbe13DoqZrMxDxuYWlVAKwnr7sOzWlCBSnqeiEpy6VKQCJ4Mquq7yxZxwKZS2w23sNPsUtKWoxSrAYskQiajxLaKmenP1F4SjzXjvsW+0ITsOB6O26gqY6ME+yOcO9obTAgf2dDaSpaN52HbRV4pFp/noJhTnKR2kAgsIve+v2Ycvou9qPbsN60uhcbJA1v/ALQiXMvEOUZdWq+rz+e8w/wfusGBCgqIaGuABG6mkYrEab8wfuiUBmaCYv61RGVwmiVyN/4aeNA4MWp8r6z2yxnHcvp9c7Yh9KEt+dz05vuU3dPyZgi/UB3D3TvHAce5pY2HTXQQj4gLNDqVOvwOt
- entry: 12
  seat: 0
  at: 2026-12-10T08:15:00.000Z
  reply: hc1ae4459174ebe84a99d
  events:
  - type: PassageWritten
    passage: 9
    seat: 0
    text: |-
      The baboon opens the box, finds a road atlas, and signs Bibi in under *Enemies*. But while he is blotting it a hatch opens in the wall, marked OBITUARIES: DELIVERIES, and a voice says, "Oke? You're early," and Ferdinand is put down the chute.

      He finds the line. He prises out the last *d*. But the type is all in mirror writing, and so is the tray, and there are footsteps; he takes what feels like an *r*, thumbs it home, and runs. It is only in the taxi that he misses his hat, with his name and address in the band.

      The first copies hit the street at five. His heart starts like a fridge.
  - {type: ConsequenceTaken, on: {id: character-2, name: Bibi Stavrou}, consequence: {id: consequence-12, name: Signed in}, wound: false, level: minor}
- entry: 13
  seat: 1
  at: 2026-12-11T08:15:00.000Z
  reply: hfaa8962b03f2a7b553ba
  events:
  - type: PassageWritten
    passage: 10
    seat: 1
    text: |-
      "Well," says Ferdinand, pink with circulation, "I think that went off very nicely. Isn't it quiet? Even the engine. Bibi, why are you opening and shutting your mouth?"
- entry: 14
  seat: 0
  at: 2026-12-12T08:15:00.000Z
  reply: hf9066a4e923213b0f53a
  events:
  - {type: Moved, from: trait-8.3, to: supply, count: 1}
  - {type: ConsequenceEased, on: {id: character-2, name: Bibi Stavrou}, consequence: {id: consequence-12, name: Signed in}, level: null}
  - {type: SessionBegun, number: 2, title: Stop Press}
  - {type: ChapterBegun, part: "Session 2: Stop Press", title: Stop Press}
  - {type: SceneBegun, id: scene-14, title: Stop Press}
  - {type: Moved, from: supply, to: character-1-open, count: 1}
  - {type: Moved, from: supply, to: character-2-worldview, count: 1}
  - type: PassageWritten
    passage: 11
    seat: 0
    text: |-
      > **CORRECTION.** Mr Oke is deaf. We regret the error.

      The funeral goes ahead, as the sandwiches have been ordered. Ferdinand is told afterwards, in writing, that people said some lovely things. Among the wreaths is his hat. Somebody has been through the label in blue pencil and taken out a comma.

      When you come out, there is a proof under the taxi's wiper. It is tomorrow's page two.
  - {type: ChapterNamed, title: 'Funeral "a great success", says deceased'}
  - {type: Attempted, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, question: Do you get off the island before it goes to press?, challenge: true}
  - {type: AttemptAllowed, entry: 14, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, hinder: [], aid: []}
- entry: 15
  seat: 2
  at: 2026-12-13T08:15:00.000Z
  final: true
  reply: hf495b73da4cd51a95501
  events:
  - type: PassageWritten
    passage: 12
    seat: 2
    text: |-
      She has had a bag packed since the mountain. She does the airport road in nine minutes, with Ferdinand in the back remarking on how smoothly she takes the corners.
  - {type: AnswerTaken, entry: 15, id: attempt-14.2, character: {id: character-2, name: Bibi Stavrou}, question: Do you get off the island before it goes to press?, card: 16, place: 1, answer: "No, and", prompt: They were expecting you., paid: [], gained: 1}
  - {type: Moved, from: answer-16, to: character-2, count: 1}
  - {type: Drawn, draw: 7, sides: [11], faces: [5], proof: 5fa0236444eaeb59a7d928de1440d93f9e368f01bc76a76f01b0b9be56be4280, commitment: 9c7735d08c55d5beb6056a21a35451d7b2a8d5f3b984842d0af99403a0fc98e4}
  - {type: AnswerTurnedUp, entry: 15, card: 7, answer: "Yes, but"}
- entry: 16
  seat: 0
  at: 2026-12-14T08:15:00.000Z
  final: true
  reply: h474792b9785b70d0ae56
  events:
  - type: PassageWritten
    passage: 13
    seat: 0
    text: |-
      The airport has been cut for reasons of space. On the barrier hangs a second proof, timed nine minutes after the first.

      > **CORRECTION.** We have from time to time referred to a Ms Bibi Stavrou. There is no such person. We regret the error.

      It runs at five. Already the seat-belt light has gone off.
  - {type: ConsequenceTaken, on: {id: character-2, name: Bibi Stavrou}, consequence: {id: consequence-16, name: Somewhat alleged}, wound: false, level: moderate}
  - {type: Compelled, id: compel-16.2, by: 0, character: {id: character-2, name: Bibi Stavrou}, trait: {id: character-2-secret, name: a Secret Trait, unnamed: true}}
  sealed: bGBwczymQUmjHvadK7fLFUxDJwbV2ec/wkvTcMHuhesRiImP5ZLb2vO4E7+cwW1Re71YzDQkOz9Lvo4D0lj21Sh5bX0brbz5QX0GZyYKIGP50urZRG+IStQ4LkxqOki144j6iHcdUI0WqOeOC2v3R3JOyBmxqO/EJRVGLCElt+Me5ZpFOywV1D7AzLFwTJCSSMnS+1ewF/G2iUlxmxvPrhr4jPxHITm+tz6VkhNVLrF1avit+FDMgOi5MtT9gOfIlFUUKnDx3hksjbM1koVZAUdqfVjVG9XQaPshhEoS2y//gJB8FbWtW2r9i+7ZsQosgSCyEEHflvqWb+bH5l9fSo7hI1YO6XpTojTNXWMw5WH7lFf7/hZ4g/9p2AQSxWaYrXAUMuNb58ENZPkjwVTvgKOq3UE9rGzH88zdaThkpmccgJNJ4GZkHjLfma9b5ykONm7iQAOPWb1Uf/WMorvmP6OnXW+4Alreqx+0vr6KGdAua0NA+jX+jgZcqfN9tGmnESzVIHTMB7aCnwsjFmwQ3wjRPC5fpe+Fce3NZzONBDUuPf/8HWxqWhWAOLF6Km7UxTANa1rKQW+l2iKlQWjPXXJ9FLKYXHtUoWdk9m5HNtktlH3+TgBJKzt+VrE1aYuJpfrw8HJTUKpHbdkeASlmrVRBhFLaju3z4yHVQ3HmQBXgJuMtKmonWcKrPzNL/hbJCsq4/r0axKvsyMnz
- entry: 17
  seat: 2
  at: 2026-12-15T08:15:00.000Z
  reply: h17dcf9520e6f773c7d32
  events:
  - type: PassageWritten
    passage: 14
    seat: 2
    text: |-
      Bibi looks at the clock on the dashboard for some time. Then she turns the taxi round.

      *Where are we going?* Ferdinand writes on his pad, though he is perfectly able to speak.

      *Work*, writes Bibi.
  - {type: CompelAccepted, id: compel-16.2, character: {id: character-2, name: Bibi Stavrou}}
  - {type: Moved, from: supply, to: character-2, count: 1}
- entry: 18
  seat: 0
  at: 2026-12-16T08:15:00.000Z
  reply: h50e7f3f7dfbebe3f57be
  events:
  - {type: ChapterBegun, part: "Session 2: Stop Press", title: Stars foretell trouble for senior journalist}
  - {type: SceneBegun, id: scene-18, title: Stars foretell trouble for senior journalist}
  - type: PassageWritten
    passage: 15
    seat: 0
    text: |-
      The baboon does not look up; there is no such person, and the other one is staff.

      The Night Sub sits at the bottom of the building under a green lamp. He is long and red, and lit from inside, and gives the impression that you have just missed him. He has a pencil behind each ear and is sharpening a third.

      "It's nothing personal," he says. "The island is much too long. I am only trying to get it to fit."
- entry: 19
  seat: 2
  at: 2026-12-17T08:15:00.000Z
  final: true
  reply: h009591da216b9cbae6b8
  events:
  - type: PassageWritten
    passage: 16
    seat: 2
    text: |-
      Bibi takes an envelope out of her coat and drops it in his tray, as she has every night for eleven years, though usually by way of the chute.

      "I'm Madame Zenith," she says. "I write the horoscopes. I just put down what people say in the cab. And that's tomorrow's, and it's gone up to the stone already, so I wouldn't bother reading it."

      It says: *VIRGO. A senior journalist will have a long and happy career, and will definately not be retiring tonight.*
  - {type: TraitRevealed, owner: {id: character-2, name: Bibi Stavrou}, trait: {id: character-2-secret, name: I write the horoscopes}, was: secret}
  - {type: Attempted, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, question: Does he correct it?, against: {id: npc-6, name: The Night Sub}}
  sealed: m8LtByeK7EeDcJStme14RCkXSERP6E2WDfyLp2r8GMedIu1/riTi+uk5Cr+56RXP4xkF2CdZvLIrkbYqnO8IBsLATljWGvDBaRZloClKz73dpx6WJVLbkO4y5MXrKvkw1RhZMt/M2p1hnVS4qKf7KADU7OHCuIH1phNyH02WjO6Mpa4/hsLqDMuOphUVX1IPIVrGFY2a/ObqjKXqR2hsVCHlAoGVIu5b2e/RniSu+SZCR4NA7xhKd6vfjnGYeXMDTkVoInSgWUc6yFqUAjxAVMAcXcwyxEo01BP4sy+l82vOcH4xgFq441agxPNC6eLdPWEg1bRMDIoiy8L/BdWn6AHlwwHDcpK5WCSE5EihZTOHv4/vD0huu56qkTi2d5w7bt41lioIy2jXBwOIuHDGI1quT20WJNscCWe3nIKkqNmQFORHy9ZT1hjQQcAEaIprWWB2Gq4ezpWfMXwLjFq3cDYhlHzyZc1CI32t/73FcLoa3zF/0+5IkDuazpABsqfxyCd/zHDPSafTJY7mhT81bs1bNZHt+oOQ259W2MOTJKgdFCdhwmx7Mu6n8aMC3ClTnCUrKhA3tQp8wXJppszLANNTTvtwEGoMXKjdV155DJkqW+oCY7ZUs+MQWRr3Utimlj6uWIofVsn54y4ft/b1QKAu77ZxPjPFlfSDauB6Cu5rhA6q17cd3wKXYoFICvtZJMVP0RuAw7A0GI+S
- entry: 20
  seat: 0
  at: 2026-12-18T08:15:00.000Z
  final: true
  reply: h211e6f4bb1b167c489bc
  events:
  - type: PassageWritten
    passage: 17
    seat: 0
    text: |-
      He holds out for nearly a minute. A pencil snaps behind his ear.
  - {type: TraitRevealed, owner: {id: npc-6, name: The Night Sub}, trait: {id: trait-6.3, name: Cannot let a mistake stand}, was: hidden}
  - {type: AttemptAllowed, entry: 20, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, hinder: [{id: trait-6.2, name: Has the last word}], aid: [{id: trait-6.3, name: Cannot let a mistake stand}]}
  - {type: AnswerTaken, entry: 20, id: attempt-19, character: {id: character-2, name: Bibi Stavrou}, question: Does he correct it?, against: {id: npc-6, name: The Night Sub}, card: 1, place: 2, answer: "Yes, and", prompt: You come away with more than you came for., paid: [{tokens: 2}], gained: 0}
  - {type: Moved, from: character-2, to: answer-13, count: 1}
  - {type: Moved, from: character-2, to: supply, count: 1}
  - {type: Drawn, draw: 8, sides: [10], faces: [6], proof: 847d5538d4444bb2f09b2c364f9d897cd7637096c18dfd6f6b19dd648aaa8605, commitment: fb35db5ff6a32fce8477e1a8fad7636ec7541185fcda148c106a296be140e86f}
  - {type: AnswerTurnedUp, entry: 20, card: 10, answer: "No, but"}
  sealed: x7f0kkUSIHJG+TkrEFI6n6FoUFwpPTMCQUKtBeZuQ92awcEOJeWzqOaHhByNT2pHNTXsKNmGTLe4Zbgf+qXz2PLaggXZ14JsJ0D3pOZuJAJxnxegy2svwsSpXaZLrE5ERZgNbqRWsAZbj6yYr5+NG9s5c7kN9VlToi33Q69lhY3cfiWAjHeefS+MieZqlfHi2Pi9u9r+cXV8puLlFkvQlanBhIQlLKZ1xgwrLekxgy4WeGtMYIiBH9ukfk4Y1KLAwnQucE0pqYHra964+P1KNTuhly0SvvpJnOTgOAZ4EuLUTgi0Zqu2bjbe/gGyYSFVT45utSSH7mCjbCHcwGySv3V6TnJE+uu5WCfUBa85MgjTWlYBL8OeL5ayZz68Jx1y7X1BnaIkfEno8e8it7dfUsjUbFaTM6HkXRQw7/bIWBL2x3bHu1GYcm3rA6wqpYQPIhHjYy9mzW8kJCvrw903Vrov/Jr7CMYNXPFX61wKOSjVIgeFH7pYlAXhix94AZxV03fvzSd8JQ0+DZG/F5eDO0usgz4GuiG4tRwTDBsMPyh6HA69YrzQu4hM3JzCRImUTAvbFAE73l857L0R1+3EQbI+GgfI0bzPazGUpEGxzq3YQVmbeiCFm80LWV60pYfuA/T+d26X2Mdi/sfD2UZ/U4o8J6MLD+lsg7CzXckov1iSAjaPxukyFsUUleU8ysXCc+I7Cn63JLELLiVD
- entry: 21
  seat: 0
  at: 2026-12-19T08:15:00.000Z
  reply: h63909d8b8029628a7a20
  events:
  - type: PassageWritten
    passage: 18
    seat: 0
    text: |-
      "It's an *i*," he whispers. "It's from *finite*," and he has pulled the pad towards him and written CORRECTION before he can stop. But a Correction cannot say that something was merely spelled wrong. It has to say that it was not so. Those are the rules; he drafted them.

      He initials it. He looks at what he has initialled. A small cake appears, and a card that everybody has signed.

      To make room, he has had to drop the item about Ms Stavrou. And he leaves the pencil on the desk, where anybody might take it for something left on a seat.
  - {type: ConsequenceTaken, on: {id: npc-6, name: The Night Sub}, consequence: {id: consequence-21, name: Finite}, wound: false, level: null}
  - {type: ConsequenceTaken, on: {id: npc-6, name: The Night Sub}, consequence: {id: consequence-21.2, name: Retired}, wound: false, level: null}
  - {type: TakenOut, who: {id: npc-6, name: The Night Sub}, how: out}
  - {type: Moved, from: trait-6.2, to: supply, count: 1}
  - {type: Moved, from: trait-6.3, to: supply, count: 1}
  - {type: Moved, from: trait-6.4, to: supply, count: 1}
- entry: 22
  seat: 1
  at: 2026-12-20T08:15:00.000Z
  reply: hdce62b2ca9187266ac55
  events:
  - type: PassageWritten
    passage: 19
    seat: 1
    text: |-
      Ferdinand has followed none of this, but he has found the tray of *r*s, and this time he has brought his shaving mirror.
  - {type: Attempted, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, question: Do I get the right letter in before the presses roll?, heal: {id: consequence-3.2, name: Misprinted}}
  sealed: nNNwUAb2DiQFI2em1WDPpaiDc3dA69xSs6D1X7EE5l+LNJD7YewXJossJ572vhNxkuMmXKQxZ5ynWi9yZu3ZV6qUS5OjHBYStMUjFswMf4mJ+RA4JvdtInoGtByZSkqCEAYfMn0t65V/VcWbhuuOfJNbWuJSe9y1lhSX+ON25R7SrfdWVBf3qOzxQyKnLtCJ33yljTx1OdxhJk8wD3gj6DyVSyb3bdKXEuij/GBo69nGPjc3KSNeWuoALU9jnaREamuZMsuN9u5KHFZ9567XWWo3RP1MQyLAocJmYfJYm19e7J+rJKO5bHrl0Tv8P05Cx66iVEF4GdVaiKlmJ3AcyFbdYY2L0cQID6ETqa+omGQRRLc2pbMBXqtqvMKAvTPfVANNuCMQ7Ct0FPtaPERnUaQelGjAU/10QmquKKkwGUNKlwiMbFiL7or4Oyvs8i8klggaJ62gBYlblVcq8Bp3b36S0NWDnZZqPyDcLgs2yfmp2hmxQtsZbR1zEObuC7c55TQ+qwZzAtDn209s9DeuJIMvifzA53bz6WcX2Jdo78Wmf4kbSJuMRHkHUpIDjg7Aa+SRpHQ4ntoxhsx6br+NyBgxH0g9OuEMqqDRpAxaArzxwqND7fG0HvSX+G9NrFO8DKV6sbleOeMkeY+c5IMpKGsb+osMDstBq8Vh2bd4PancXffkJer7T/nZtIHbxBvBIJgHhY2SsS93yEG3
- entry: 23
  seat: 0
  at: 2026-12-21T08:15:00.000Z
  final: true
  reply: h8844c10681a716fad19b
  events:
  - {type: AttemptAllowed, entry: 23, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, hinder: [], aid: []}
  - {type: AnswerTaken, entry: 23, id: attempt-22, character: {id: character-1, name: Ferdinand Oke}, question: Do I get the right letter in before the presses roll?, card: 4, place: 2, answer: Yes, prompt: "It is close, but it is enough.", paid: [{trait: {id: character-1-worldview, name: There is a proper channel for everything}, tokens: 1}], why: I have filled in a requisition for it, gained: 0}
  - {type: Moved, from: character-1-worldview, to: answer-13, count: 1}
  - {type: ConsequenceEased, on: {id: character-1, name: Ferdinand Oke}, consequence: {id: consequence-3.2, name: Misprinted}, level: minor}
  - {type: Drawn, draw: 9, sides: [9], faces: [4], proof: 2c17479594deeef61c645e866f0b5383a3c77ea1918ce1e293aadc121622a0e5, commitment: 72d5dcdccd89e7e610431fdc3e05e24908f538a203010056f663e2e34bd43f38}
  - {type: AnswerTurnedUp, entry: 23, card: 5, answer: "Yes, but"}
  sealed: 7phpvEzIb3TulE8ade8GmWPYfgTfNJKKIu0PGhuYFiTkFI5LIIf8TAJiXT8882S5yyl72BdhXLnOODyd2kfrHIMqq7pe+zZUtlImyQG6rwNV+fqgtw/633iRkNCxdxe4jF3OefzHCiWDJOt6xSCYdLQkzrm/qWf49op2AyHDUuX6CvDYlepc8+DPoipOAlLvn6L2e8K/0OkT2M3t1Se/DEzNU0HJv4B33vD//bUlOjQe4NYQrEwqOqEsHEwhfOWbaCE6G8HWfamTpPlU1JGxDULK4jnXIe9fMeNGeVWOPciq0haUt34wNX37XiowCS1kQAyXOr/E17XEOtBFCux+pI4rYatglPuyF4houP6xfSkm7+YVU1UIBH/+1jWVVZIZQMrzXOPmuy6oOS3bHoqA35alRtPhVtxE5d5MBaDiK2Gw1r0LEduxk/HfGxv4fst1IVOI1k8r+7pvuUnYoDvQNydJaZ970937TgL5V0X7wLHrEGhafw8S2Nsq6GibJimIXNKNzpDdpgmOqS/KB7aejSK1nQJBAV0PjuV2/j7KQoydye9ohwF9HdT05tn+EaDA7hJvgZPVJ5iI0ZluDIhjqYkIzJCUk0O8KdEcZEqIrQPqV56ZxLHj0SNUGyb5vZmSl4EZUdbV+ri4RRI3/WCc5tjQlZSSjxwqD1SGLaBG+CAMi96+GpEh+OALudINDaOrz4KO3ZMunxI/Z+rC
- entry: 24
  seat: 1
  at: 2026-12-22T08:15:00.000Z
  reply: hf9f726957445027042d8
  events:
  - type: PassageWritten
    passage: 20
    seat: 1
    text: |-
      He gets his fingers out with a quarter of a second to spare, and hears it: the whole enormous din of the morning edition.

      On the way home a woman he has never seen before straightens his scarf. The undertaker sends a pie. It will wear off, he expects, and in the meantime he is charged double for everything, but he has read the line several times and does not feel that he can contradict it.
- entry: 25
  seat: 2
  at: 2026-12-22T08:15:00.000Z
  reply: h06bf3cc99ad3d55ea599
  events:
  - type: PassageWritten
    passage: 21
    seat: 2
    text: |-
      Bibi puts the pencil in the glove compartment with the teeth and the small gold idol. She is never going to use it. Nobody should have that sort of power.

      She drives Ferdinand home by the scenic route, between the two mountains.
- entry: 26
  seat: 0
  at: 2026-12-23T08:15:00.000Z
  reply: hca1ec9fce5646d33217f
  events:
  - type: PassageWritten
    passage: 22
    seat: 0
    text: |-
      > **CORRECTION.** Mr Oke is dear.
      >
      > **CORRECTION.** The events described on these pages did not take place, and you have not been reading about them. We regret the error.
  - {type: Finished, seat: 0}
